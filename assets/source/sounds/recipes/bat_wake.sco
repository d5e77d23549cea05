; Two squeaks and a flurry of wings.
; loudness: -24
i "Zap"          0  0.07    -5 0.004     1  1900  3000   0.5   0.8
i "Zap"       0.09  0.12    -4 0.004     2  2100  3500   0.5   0.8
i "Air"       0.05  0.35    -3  0.03     2   600  1200   0.9    22
i "Mix"          0   0.6   1.2  0.08  0.55
