; A hollow blip, unlike any of the player's guns.
; loudness: -29
i "Square"       0  0.12    -4 0.002     3   620   300  1900
i "Zap"          0   0.1    -7 0.002     3   930   450     2   1.2
i "Air"          0 0.025   -11 0.001     4  1500  1000     1     0
i "Mix"          0  0.14   1.5     0     0
