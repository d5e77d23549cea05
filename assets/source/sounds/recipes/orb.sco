; A round, wobbling ball of energy.
; loudness: -26
i "Whistle"      0   0.3    -3 0.015     2   280   560    24  0.13
i "Zap"          0  0.26    -9 0.015     3   560  1120  1.01     2
i "Air"          0   0.2   -17  0.02     3  1600  2800   0.3    24
i "Mix"          0  0.55   1.5  0.12  0.55
