; Two dull notes that sag.
; loudness: -23
i "Square"       0  0.13    -4 0.004     0   466   440  1500
i "Square"    0.14  0.32    -4 0.004     1   330   247  1200
i "Zap"       0.14  0.32   -12 0.004     2   165   123  1.41   1.5
i "Mix"          0  0.65     1  0.08   0.5
