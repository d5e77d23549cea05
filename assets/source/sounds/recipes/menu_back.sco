; A soft step down.
; loudness: -25
i "Zap"          0  0.07    -4 0.002     2   587   587     2     1
i "Zap"       0.06  0.15    -4 0.002     4   392   370     2     1
i "Mix"          0  0.35     1  0.08  0.45
