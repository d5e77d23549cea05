; A soft falling zap.
; loudness: -33
i "Zap"          0  0.11    -3 0.002     3  1750   420   0.5   1.8
i "Saw"          0  0.09    -9 0.002     3   880   240     4     0
i "Thump"        0  0.05    -9 0.001     4   380   160
i "Mix"          0  0.12   1.5     0     0
