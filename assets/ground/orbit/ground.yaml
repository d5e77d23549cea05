chunks: 15
loop_from: 13
