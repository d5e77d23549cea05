; A wind-up that climbs for one second and stops dead, leaving room for the attack.
; loudness: -18
i "Saw"          0     1    -3  0.98     0   110   880     6    18
i "Whistle"      0     1    -9  0.98     0   330  2640    27  0.03
i "Air"          0     1    -8  0.98     0   400  5000   0.4     0
i "Zap"          0     1   -13  0.08   -30   165   660   0.5     2
i "Mix"          0  1.02   2.5     0     0
