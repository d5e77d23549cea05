; The latch opens and the bomb whistles down.
; loudness: -20
i "Metal"        0  0.09    -5 0.001     5   410
i "Thump"        0   0.1    -5 0.001     4   260   100
i "Whistle"   0.02  0.62    -6  0.05    -2  2100   680    13 0.008
i "Air"       0.02  0.62   -13   0.1    -1  2400   800   0.3     0
i "Mix"          0   0.8   1.5  0.06  0.55
