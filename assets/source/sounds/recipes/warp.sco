; Space is drawn in, and lets go.
; loudness: -22
i "Zap"          0   0.3    -4  0.24     0   220  2000   1.5     3
i "Air"          0   0.3    -8  0.25     0   600  5000   0.3    35
i "Whistle"   0.27  0.32    -5 0.004     3  2200   330    38  0.15
i "Thump"     0.27  0.12    -9 0.002     4   420   120
i "Mix"          0     1   1.2  0.18  0.68
