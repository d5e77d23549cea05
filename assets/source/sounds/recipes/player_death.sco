; An explosion with a falling wail, which no enemy's has.
; loudness: -14
i "Air"          0  0.12     0 0.001     4  4500  1200   1.4     0
i "Thump"        0   0.6     1 0.001     4   260    46
i "Blast"        0   1.2     0 0.002     5  7000   220    65
i "Square"    0.03   1.4    -7  0.01     0  1300   110  3200
i "Saw"       0.03   1.3    -8  0.01     0  1380   116     5    17
i "Zap"       0.03     1   -10  0.01     2  2000   150  1.41     3
i "Debris"    0.15   1.1   -13  0.05     3  3400  1000    70
i "Mix"          0     2     3  0.13  0.75
