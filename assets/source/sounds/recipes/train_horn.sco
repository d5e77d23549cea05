; A three-chime air horn, short then long, which sags as the train goes by.
; loudness: -19
i "Saw"          0   0.2    -3  0.02   -12   307   311     7     0
i "Saw"          0   0.2    -4 0.025   -12   366   370     6     0
i "Saw"          0   0.2    -5  0.03   -12   461   466     5     0
i "Saw"       0.25  0.62    -3  0.02    -8   313   300     7     0
i "Saw"       0.25  0.62    -4 0.025    -8   372   357     6     0
i "Saw"       0.25  0.62    -5  0.03    -8   469   450     5     0
i "Air"       0.25   0.6   -22  0.02    -3  2300  2100   0.6     0
i "Mix"          0     1   2.6  0.12  0.65
