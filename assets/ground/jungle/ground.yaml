chunks: 12
loop_from: 10
