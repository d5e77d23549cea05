; A sonar ping, a swell as the hull breaks through, and water running off it.
; loudness: -22
i "Whistle"      0   0.5   -11 0.004     5  1245  1235     0     0
i "Blast"        0   0.5    -5   0.3     1   160  1100    18
i "Whistle"   0.08  0.08   -13 0.005     2   210   480     0     0
i "Whistle"   0.19  0.07   -13 0.005     2   300   700     0     0
i "Air"       0.22  0.68    -2   0.1   2.5  1100  3800   1.2     0
i "Debris"    0.35  0.55   -11  0.05     1  1700  3000    80
i "Mix"          0   0.9   1.6   0.1  0.65
