; A pop from the rail, then the motor rushing away.
; loudness: -29
i "Thump"        0  0.08    -5 0.001     4   300    90
i "Air"          0  0.36    -1 0.025     3   600  2200   0.8     0
i "Blast"        0  0.28    -9  0.01     3  1300   400    70
i "Mix"          0   0.4     2     0     0
