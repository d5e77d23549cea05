; A blow, a rising brass call and a jet passing.
; loudness: -16
i "Thump"        0   0.3    -3 0.001     4   240    58
i "Blast"        0   0.3    -9 0.001     5  6000   700    80
i "Brass"        0  0.12    -4 0.003     0    62
i "Brass"     0.09  0.12    -4 0.003     0    69
i "Brass"     0.18   0.7    -4 0.003     2    74
i "Brass"     0.18   0.7    -6 0.003     2    81
i "Bell"      0.18   0.7    -9 0.002     4    86
i "Air"       0.05   0.9   -10  0.25     3   700  5000   0.6     0
i "Mix"          0   1.5   1.8  0.16  0.72
