; A tearing crack, then three rolls, each duller than the last.
; loudness: -19
i "Air"          0  0.09    -2 0.001     3  4200  1500   1.5     0
i "Debris"       0  0.28    -3 0.002     2  3200   900   420
i "Blast"     0.04   0.6     0 0.004     4  5200   300    45
i "Blast"      0.1  1.45    -2  0.12     1   620   130    11
i "Blast"     0.48   0.7    -3  0.05     3   900   160    19
i "Blast"      0.9  0.65    -6  0.08     2   480   110    14
i "Mix"          0  1.55   2.2  0.16   0.8
