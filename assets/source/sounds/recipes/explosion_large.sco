; A deep blow, two after-bursts and a rumble.
; loudness: -15.5
i "Air"          0   0.1    -1 0.001     4  2600   700   1.5     0
i "Thump"        0   0.7    -1 0.001     4   200    44
i "Blast"        0   1.3     0 0.002     4  5500   180    48
i "Blast"      0.2   0.8     0 0.004     5  5000   250    38
i "Thump"      0.2  0.35    -4 0.001     4   160    50
i "Blast"     0.46   0.8    -3 0.004     5  3800   200    30
i "Blast"      0.1   1.8    -7   0.2     3   500   110    14
i "Debris"     0.2   1.4   -12  0.05     3  2400   700    60
i "Mix"          0   2.2   2.4  0.12  0.76
