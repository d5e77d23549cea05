; A bugle call that ends on a ringing chord.
; loudness: -15
i "Brass"        0   0.1    -3 0.004    -2    74
i "Brass"     0.11  0.06    -4 0.004    -2    74
i "Brass"     0.18  0.06    -4 0.004    -2    74
i "Brass"     0.25  0.13    -3 0.004    -2    79
i "Brass"     0.39  0.13    -3 0.004    -2    81
i "Brass"     0.53  0.65    -4 0.004     1    83
i "Brass"     0.53  0.65    -8 0.004     1    79
i "Brass"     0.53  0.65    -9 0.004     1    74
i "Bell"      0.53   0.6   -10 0.002     4    91
i "Bell"      0.63   0.6   -12 0.002     4    95
i "Bell"      0.73   0.6   -13 0.002     4    98
i "Mix"          0   1.8   1.2  0.16  0.72
