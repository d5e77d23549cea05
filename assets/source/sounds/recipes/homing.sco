; A lighter launch with a seeker's rising warble.
; loudness: -31
i "Air"          0  0.26    -3  0.02     3  1300  3200   0.5     0
i "Whistle"      0  0.24    -9 0.015     2   620  1500    34  0.06
i "Thump"        0  0.05    -9 0.001     4   420   180
i "Mix"          0  0.28   1.5     0     0
