; An electric hum that swells and fades, so that copies 0.1 s apart overlap into one stream.
; loudness: -32
i "Saw"          0  0.18    -3  0.04     0   160   170     9    30
i "Zap"          0  0.18   -10  0.04     0   640   700   1.5   1.6
i "Air"          0  0.18   -14  0.04     0  1700  2300   0.5    60
i "Mix"          0  0.19     2     0     0
