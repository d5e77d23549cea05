; A bolt slides and locks, and the new gun answers.
; loudness: -20
i "Metal"        0  0.06    -4 0.001     5   620
i "Air"          0  0.07    -6 0.002     2  1500  3500   0.7     0
i "Metal"     0.08   0.1    -2 0.001     5   880
i "Thump"     0.08  0.09    -4 0.001     4   340   130
i "Zap"        0.1   0.2    -5  0.01     2   590  1760     2   1.8
i "Mix"          0  0.55     2   0.1  0.55
