; A dry crunch, pitched above the vulcan so that both read.
; loudness: -33
i "Air"          0 0.045     0 0.001     4  3000  1500   0.7     0
i "Zap"          0 0.045    -5 0.001     4  1050   640  1.41     2
i "Mix"          0  0.06     3     0     0
