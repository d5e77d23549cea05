; Systems coming up: a sweep into an open fifth.
; loudness: -20
i "Saw"          0  0.42    -7   0.3     0   147   587     6    26
i "Air"          0  0.45   -11  0.33     1   600  5000   0.5     0
i "Bell"      0.34   0.5    -5 0.003     4    74
i "Bell"       0.4  0.55    -6 0.003     4    81
i "Bell"      0.46   0.6    -8 0.003     4    86
i "Mix"          0   1.4     1  0.18  0.72
