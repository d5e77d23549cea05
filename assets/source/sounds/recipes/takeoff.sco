; A turbine spools up, the catapult fires at 0.9 s and the jet roars away.
; loudness: -18
i "Whistle"      0   1.6   -20   0.9     1   700  3000     9 0.004
i "Saw"          0   1.4   -13   0.9     1    60   190     9     0
i "Blast"        0   1.1   -10   0.9     0   250  1300    35
i "Thump"      0.9   0.4    -4 0.002     4   180    52
i "Metal"      0.9  0.25   -14 0.001     4   210
i "Blast"      0.9   1.9    -1  0.07   2.5  3800   350    95
i "Air"        0.9   1.7    -6   0.2     3  3400   800   0.7     0
i "Mix"          0     3     2  0.08   0.7
