; The instruments that every recipe plays. A score line reads
;     i "Name" start length level attack decay ...
; with the instrument's own fields after those. Times are in seconds, the level is in dB and pitches are in Hz.
; A layer rises for `attack`, then falls to nothing: decay 0 is a straight line, 6 is a sharp strike, and a
; negative decay holds until near the end. Each recipe also plays one Mix, for as long as the sound can ring.

sr = 44100
ksmps = 1
nchnls = 1
0dbfs = 1
seed 1990

gaBus init 0

; Shapes a layer by the fields that all instruments share, and adds it to the bus.
opcode Play, 0, a
    aLayer xin
    aEnvelope transeg 0, p5, 1, 1, p3 - p5, -p6, 0
    gaBus += aLayer * aEnvelope * ampdb(p4)
endop

; Goes from the layer's `from` field to its `to` field at a steady number of octaves a second.
opcode Glide, k, 0
    kHertz expon p7, p3, p8
    xout kHertz
endop

; from, to: a sine that drops most of the way at once, like a drum skin.
instr Thump
    kHertz transeg p7, p3, -9, p8
    Play poscil:a(1, kHertz)
endin

; from, to, wobble rate, wobble depth: a pure tone, for whistles, bubbles and coos.
instr Whistle
    Play poscil:a(1, Glide() * (1 + poscil:k(p10, p9)))
endin

; from, to, brightness (the filter's cutoff in harmonics), tremolo rate: two detuned saws.
instr Saw
    kHertz Glide
    aSaws = vco2:a(0.6, kHertz * 0.996) + vco2:a(0.4, kHertz * 1.004)
    aSaws butlp aSaws, min:k(kHertz * p9, 14000)
    Play aSaws * (0.65 + poscil:k(0.35, p10, -1, 0.25))
endin

; from, to, cutoff: the square wave of an arcade sound chip.
instr Square
    Play butlp:a(vco2:a(0.7, Glide(), 10), p9)
endin

; from, to, modulator ratio, index: frequency modulation that mellows as it goes.
instr Zap
    kIndex line p10, p3, p10 * 0.15
    Play foscili:a(1, Glide(), 1, p9, kIndex, -1)
endin

; MIDI note: a glassy bell.
instr Bell
    iHertz = cpsmidinn(p7)
    kIndex expon 1.5, p3, 0.1
    aStrike = poscil:a(0.25, iHertz * 3.01) * expon:a(1, 0.08, 0.05)
    Play foscili:a(0.7, iHertz, 1, 2, kIndex, -1) + poscil:a(0.25, iHertz * 1.004) + aStrike
endin

; MIDI note: synthesiser brass, whose filter opens and then settles.
instr Brass
    iHertz = cpsmidinn(p7)
    aSaws = vco2:a(0.5, iHertz * 0.997) + vco2:a(0.35, iHertz * 1.004) + vco2:a(0.25, iHertz / 2, 10)
    Play butlp:a(aSaws, expseg:k(1200, 0.025, 6500, 0.3, 2800, 1, 2400))
endin

; pitch: a struck plate, whose higher partials die first.
instr Metal
    aFade expon 1, p3, 0.03
    aLow = poscil:a(0.5, p7) + poscil:a(0.4, p7 * 1.47)
    aHigh = poscil:a(0.4, p7 * 2.09) + poscil:a(0.3, p7 * 2.56) + poscil:a(0.3, p7 * 3.83) * aFade
    Play aLow + aHigh * aFade
endin

; from, to, width (a fraction of the centre), flutter rate: a moving band of noise.
instr Air
    kHertz Glide
    kWidth = kHertz * p9
    aBand butbp butbp:a(random:a(-1, 1), kHertz, kWidth), kHertz, kWidth
    aFlutter = poscil:a(0.5, p10, -1, 0.25) + 0.5
    ; Scaled so that the level does not change with the width of the band.
    Play aBand * aFlutter * sqrt(8000 / kWidth)
endin

; from, to, roughness rate: fire. Saturated noise that billows, under a closing filter.
instr Blast
    kCutoff = Glide() * (1 + randomi:k(-0.35, 0.35, p9 * 0.6))
    aNoise = pinkish:a(random:a(-1, 1), 1) * (1 + randomi:a(-0.7, 0.7, p9))
    Play butlp:a(tanh(buthp:a(aNoise, 60) * 7), kCutoff)
endin

; from, to, pieces a second: debris or droplets, each a tick at its own pitch.
instr Debris
    kHertz = Glide() * octave(randomh:k(-0.7, 0.7, 45))
    aTicks dust2 1, p9
    Play tanh(butbp:a(aTicks, kHertz, kHertz * 0.3) * 30000 / kHertz)
endin

; Has fields of its own: drive (1 is nearly clean, 6 is crushed), reverb amount, reverb size (0 to 1).
; It is defined last so that it runs after every layer.
instr Mix
    aDry = tanh(gaBus * p4 * 0.4)
    aSend buthp aDry, 180
    aLeft, aRight reverbsc aSend, aSend, p6, 5500
    aEnd linseg 1, p3 * 0.8, 1, p3 * 0.2, 0
    out butlp:a(aDry + (aLeft + aRight) * p5, 13000) * aEnd
    gaBus = 0
endin
