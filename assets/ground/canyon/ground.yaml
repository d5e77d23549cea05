chunks: 30
loop_from: 28
