; Two bursts close together, and falling metal.
; loudness: -18.5
i "Air"          0  0.07    -3 0.001     4  2800  1000   1.4     0
i "Thump"        0  0.36    -3 0.001     4   230    56
i "Blast"        0   0.8     0 0.002     4  5200   260    60
i "Blast"     0.09   0.5    -4 0.004     4  3000   350    45
i "Metal"     0.01   0.3   -17 0.001     4   330
i "Debris"     0.1   0.7   -11  0.02     2  2600  1000    70
i "Mix"          0   1.2   3.5   0.1  0.68
