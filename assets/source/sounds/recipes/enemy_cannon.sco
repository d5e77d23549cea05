; A heavy gun: the report, and the ring of the breech.
; loudness: -23
i "Thump"        0  0.26    -1 0.001     4   280    62
i "Blast"        0  0.32     0 0.001     5  3200   300    90
i "Metal"    0.005  0.22   -11 0.001     4   245
i "Mix"          0   0.6     3   0.1  0.55
