; A base's alarm. It alternates two fixed notes, so that nobody takes it for the boss warning's rising whoop.
; loudness: -21
i "Square"       0  0.26    -2 0.012   -14   880   880  2800
i "Saw"          0  0.26    -9 0.012   -14   440   440     4     0
i "Square"    0.25  0.26    -2 0.012   -14   698   698  2500
i "Saw"       0.25  0.26    -9 0.012   -14   349   349     4     0
i "Square"     0.5  0.26    -2 0.012   -14   880   880  2800
i "Saw"        0.5  0.26    -9 0.012   -14   440   440     4     0
i "Square"    0.75  0.26    -2 0.012   -14   698   698  2500
i "Saw"       0.75  0.26    -9 0.012   -14   349   349     4     0
i "Mix"          0   1.1   1.8  0.16   0.7
