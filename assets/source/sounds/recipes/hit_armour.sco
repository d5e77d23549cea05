; A ricochet: thin and ringing, where a true hit is dry.
; loudness: -32
i "Metal"        0  0.13    -2 0.001     5  1680
i "Air"          0 0.015    -5 0.001     4  4500  3500   0.8     0
i "Whistle"   0.01   0.1   -17 0.005     2  3100  2200     0     0
i "Mix"          0  0.14   1.5     0     0
