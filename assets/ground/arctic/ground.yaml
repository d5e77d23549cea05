chunks: 18
loop_from: 16
