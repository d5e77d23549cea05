; A crack and a quick puff of fire.
; loudness: -22
i "Air"          0  0.05    -3 0.001     4  3400  1500   1.4     0
i "Thump"        0  0.18    -5 0.001     4   300    80
i "Blast"        0  0.42     0 0.002     4  6000   500    85
i "Debris"    0.04  0.34   -11  0.01     2  3000  1500    90
i "Mix"          0  0.65     3  0.08  0.55
