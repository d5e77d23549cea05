; A firm step up an octave.
; loudness: -22
i "Thump"        0  0.06    -9 0.001     4   420   190
i "Brass"        0  0.07    -4 0.002     1    74
i "Brass"     0.06   0.2    -4 0.002     4    86
i "Bell"      0.06  0.25    -9 0.002     4    86
i "Mix"          0  0.55     1  0.12  0.55
