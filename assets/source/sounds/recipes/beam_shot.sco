; The discharge that follows `charge`: it starts at the pitch where that stops, and falls into a buzz.
; loudness: -20
i "Zap"          0  0.22    -3 0.002     2  2640   330   0.5     5
i "Saw"          0  0.52    -2 0.004    -1   880   110     9    42
i "Zap"       0.02   0.5    -6  0.02    -2   116   104  3.01     6
i "Air"          0  0.45    -8 0.003     2  5200  1500   0.6    60
i "Thump"        0  0.18    -5 0.001     4   260    70
i "Mix"          0  0.55   2.8  0.07  0.55
