; One huge blow, a shock wave and a long firestorm.
; loudness: -12.5
i "Air"          0  0.16     1 0.001     4  3600   600   1.6     0
i "Thump"        0   1.2     2 0.001   3.5   170    36
i "Blast"        0   1.6     2 0.002     4  7500   180    45
i "Saw"          0   1.5    -3 0.004     1   190    36    10     0
i "Air"        0.1   1.8     0  0.55     2   350  4200  0.35     0
i "Blast"      0.2   2.4    -2  0.35     2  1700   140    18
i "Debris"     0.3   1.9   -14   0.2     2  2000   700    80
i "Mix"          0     3   2.4  0.13   0.8
