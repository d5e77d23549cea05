; Ignition, then a great engine's rumble and crackle. It holds its level, so that one a second makes a steady burn.
; loudness: -17
i "Thump"        0   0.4    -6 0.004     4   150    45
i "Blast"        0  1.55     0  0.14    -3   520   900    24
i "Blast"     0.05   1.5    -7   0.3    -2  1900  3400   110
i "Saw"          0  1.55   -11   0.2    -3    46    62     6    19
i "Debris"     0.1   1.4   -12   0.3    -2  1100  1700   170
i "Mix"          0  1.55   2.6  0.06   0.6
