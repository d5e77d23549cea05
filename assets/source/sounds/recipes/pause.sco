; Three even chimes, falling.
; loudness: -23
i "Bell"         0  0.14    -4 0.002     3    86
i "Bell"      0.09  0.14    -5 0.002     3    81
i "Bell"      0.18  0.35    -4 0.002     4    74
i "Mix"          0  0.75     1   0.1  0.55
