; A screech and a rush of air that falls as it passes.
; loudness: -24
i "Air"          0   0.6     0  0.22     2  2600   480   0.5     0
i "Air"          0  0.45    -7  0.08     1   800   500   0.9    18
i "Whistle"      0   0.3   -11  0.02     2  3000  1600    48  0.06
i "Mix"          0  0.75   1.2  0.06  0.55
