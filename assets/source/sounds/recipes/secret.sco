; Bells climbing a Lydian scale in leaps, in a large room.
; loudness: -18
i "Bell"         0   0.4    -5 0.002     4    79
i "Bell"      0.08   0.4    -5 0.002     4    86
i "Bell"      0.16   0.4    -5 0.002     4    85
i "Bell"      0.24   0.4    -5 0.002     4    90
i "Bell"      0.32   0.5    -5 0.002     4    93
i "Bell"      0.44   0.8    -5 0.002     4    98
i "Debris"     0.2   0.9   -19   0.2     2  5000  7000    45
i "Mix"          0   1.9     1  0.25   0.8
