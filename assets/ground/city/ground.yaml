chunks: 13
loop_from: 11
