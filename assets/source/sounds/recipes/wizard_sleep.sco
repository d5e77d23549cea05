; A spell running down: a slow falling minor chord.
; loudness: -27
i "Whistle"      0   0.4    -6  0.05     2   659   650     6 0.012
i "Whistle"   0.16   0.4    -7  0.05     2   523   515     6 0.012
i "Whistle"   0.32  0.55    -7  0.05     2   440   400     6 0.016
i "Air"          0   0.8   -18   0.2     2  2200   700   0.4     0
i "Mix"          0   1.3     1   0.2   0.7
