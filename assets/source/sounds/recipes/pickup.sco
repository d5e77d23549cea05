; Two rounded notes, a fifth apart.
; loudness: -22
i "Square"       0  0.07    -4 0.002     1   587   587  3500
i "Square"    0.06  0.18    -4 0.002     3   880   880  4500
i "Bell"      0.06  0.24    -9 0.002     4    93
i "Mix"          0   0.5     1   0.1  0.55
