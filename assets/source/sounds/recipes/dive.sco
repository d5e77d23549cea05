; Tanks vent, the water closes over, and the bubbles sink in pitch.
; loudness: -24
i "Air"          0   0.5    -2  0.03     2  3000   450     1     0
i "Blast"     0.05  0.75    -5  0.12   1.5   900   120    16
i "Saw"          0  0.75   -12  0.08     1   150    58     4    11
i "Whistle"   0.22  0.07   -10 0.005     2   460   950     0     0
i "Whistle"   0.34  0.08   -10 0.005     2   350   720     0     0
i "Whistle"   0.47  0.09   -11 0.005     2   260   540     0     0
i "Whistle"   0.61   0.1   -14 0.005     2   190   390     0     0
i "Mix"          0   0.8   1.5  0.08  0.55
