; A small bright ring of gold.
; loudness: -23
i "Metal"        0  0.04   -13 0.001     4  2350
i "Bell"         0   0.1    -6 0.001     3    86
i "Bell"      0.04  0.12    -6 0.001     3    91
i "Bell"      0.08  0.32    -4 0.001     5    95
i "Mix"          0   0.6     1   0.1   0.6
