; An iron foot lands and its piston sighs. The clank carries it on speakers too small for the thud.
; loudness: -22
i "Thump"        0   0.3     0 0.001     4   170    48
i "Metal"    0.004  0.24    -6 0.001     5   142
i "Blast"        0  0.18    -4 0.001     5  1900   200    60
i "Debris"    0.03  0.22   -17  0.01     3  1500   800    70
i "Air"       0.13  0.26   -20  0.03     2  4200  2800   0.5     0
i "Mix"          0   0.4     3  0.05   0.5
