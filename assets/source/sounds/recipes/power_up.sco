; A quick major arpeggio over a rising sweep.
; loudness: -18
i "Brass"        0  0.08    -4 0.003     0    67
i "Brass"    0.055  0.08    -4 0.003     0    71
i "Brass"     0.11  0.08    -4 0.003     0    74
i "Brass"    0.165  0.08    -4 0.003     0    79
i "Brass"     0.22   0.3    -4 0.003     2    86
i "Bell"      0.22  0.45    -7 0.002     4    91
i "Saw"          0  0.26   -13  0.15     0   196   784     4     0
i "Mix"          0  0.95   1.2  0.15  0.65
