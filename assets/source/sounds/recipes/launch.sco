; A clamp lets go, and a motor lights and tears away. Lower and heavier than the player's missile.
; loudness: -23
i "Metal"        0   0.1    -9 0.001     4   330
i "Thump"     0.02  0.18    -3 0.001     4   230    70
i "Blast"     0.03  0.55    -2  0.03   2.5  2800   500    85
i "Air"       0.04  0.55    -3  0.09     2   450  2600   0.6     0
i "Saw"       0.04   0.5   -15  0.08     2   120   330     7     0
i "Mix"          0   0.6   2.2  0.05   0.5
