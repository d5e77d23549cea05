chunks: 16
loop_from: 14
