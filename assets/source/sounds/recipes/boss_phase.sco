; Armour breaks, motors grind, and something locks into place.
; loudness: -16
i "Metal"        0  0.55    -2 0.001     4   175
i "Thump"        0   0.4    -2 0.001     4   190    52
i "Blast"        0   0.4    -4 0.001     5  4000   400    70
i "Saw"       0.15  0.85    -4  0.35    -3    62   175    12    21
i "Air"        0.2   0.8   -13   0.4     0   900  3200   0.4    21
i "Metal"     0.98   0.5    -2 0.001     5   262
i "Thump"     0.98   0.3    -3 0.001     4   220    65
i "Mix"          0   1.9     3  0.12  0.72
