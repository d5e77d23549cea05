; A naval gun: a crack, a deep report, and the barrel running back.
; loudness: -19
i "Air"          0  0.05     0 0.001     4  3200  1100   1.4     0
i "Thump"        0   0.5     0 0.001     4   210    44
i "Blast"        0  0.65     0 0.001     4  4200   170    60
i "Metal"    0.005   0.3   -10 0.001     4   128
i "Metal"     0.27  0.14   -17 0.001     4   290
i "Mix"          0   0.7   3.6   0.1  0.68
