; Wings fold, with a drowsy falling chirp.
; loudness: -29
i "Air"          0   0.3    -4  0.03     2  1000   450   0.9    13
i "Whistle"   0.08   0.3    -9  0.04     2  1700   850    11  0.03
i "Mix"          0  0.55     1  0.08  0.55
