; A short, dull thud, with little treble so that it can repeat all day.
; loudness: -33
i "Thump"        0  0.07    -2 0.001     4   520   130
i "Air"          0  0.06     2 0.001     4  2200   900   1.2     0
i "Square"       0 0.035   -11 0.001     3   820   330  2600
i "Mix"          0  0.09     3     0     0
