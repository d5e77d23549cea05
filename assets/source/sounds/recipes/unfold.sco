; Stone grinds on stone over a ratchet and a motor, and locks at 0.72 s.
; loudness: -19
i "Thump"        0  0.18    -7 0.001     4   160    60
i "Blast"        0  0.76    -3   0.1    -4   380   850    32
i "Air"          0  0.74    -7  0.15    -3   300   620   0.7    23
i "Saw"       0.05   0.7   -10   0.2    -4    66   132    10    16
i "Debris"    0.05  0.85   -11   0.2     0   800  1500    55
i "Metal"     0.16  0.07   -13 0.001     4   410
i "Metal"     0.33  0.07   -12 0.001     4   440
i "Metal"     0.48  0.07   -11 0.001     4   470
i "Metal"     0.61  0.07   -10 0.001     4   500
i "Metal"     0.72  0.28    -3 0.001     5   196
i "Thump"     0.72  0.28    -1 0.001     4   190    52
i "Mix"          0     1   2.6  0.08   0.6
