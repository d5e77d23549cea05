; A counter's tick.
; loudness: -32
i "Square"       0 0.035    -3 0.001     3  1568  1568  5000
i "Air"          0 0.008   -12 0.001     2  4000  4000     1     0
i "Mix"          0 0.045     1     0     0
