# Who plays the scores, unless a form brings its own players for a voice. Several players may share a voice.
#   voice: the V: line that it reads
#   level: its loudness while it plays, in LU against the others; the mixer measures each part to reach it
#   band: the frequencies that it keeps, in Hz
#   pan: -1 is left and 1 is right
#   drive: saturation; 1 is gentle
#   echo, reverb: how much it sends to each
#   patch:
#     program: General MIDI instrument or drum kit, counted from 0
#     intervals: the notes that it plays for each written one, in semitones
#     cents: detuning
#     gate: how much of a short note it holds
#     vibrato: modulation on long notes, up to 127
#     drum_keys: the drums that it plays, if it is a drummer

saw_lead:
  {voice: lead, level: -21, band: [220, 7500], pan: -0.08, echo: 0.34, reverb: 0.22, patch: {program: 81, cents: -4, vibrato: 45}}
square_lead:
  {voice: lead, level: -26, band: [180, 5000], pan: 0.2, reverb: 0.2, patch: {program: 80, intervals: [-12]}}
lead_guitar:
  {voice: solo, level: -20, band: [200, 6500], pan: 0.1, echo: 0.36, reverb: 0.22, patch: {program: 29, vibrato: 60}}
synth_brass:
  {voice: brass, level: -25, band: [180, 9000], pan: -0.3, reverb: 0.3, patch: {program: 62, gate: 0.88}}
brass_section:
  {voice: brass, level: -26, band: [180, 10000], pan: 0.3, reverb: 0.3, patch: {program: 61, gate: 0.88}}
strings:
  {voice: strings, level: -28, band: [220, 9000], reverb: 0.45, patch: {program: 50, cents: 6, gate: 1}}
sequencer:
  {voice: arpeggio, level: -30, band: [400, 8000], pan: 0.4, echo: 0.5, reverb: 0.2, patch: {program: 80, gate: 0.5}}
orchestra_hit:
  {voice: hit, level: -25, band: [140, 10000], reverb: 0.4, patch: {program: 55}}

# The guitars make a power chord of each written note.
left_guitar:
  {voice: guitar, level: -28, band: [120, 5500], pan: -0.8, reverb: 0.08,
   patch: {program: 30, intervals: [-12, -5], cents: -4, gate: 0.7}}
right_guitar:
  {voice: guitar, level: -28.5, band: [120, 5500], pan: 0.8, reverb: 0.08,
   patch: {program: 29, intervals: [-12, -5], cents: 4, gate: 0.7}}
picked_bass:
  {voice: bass, level: -25, band: [38, 3500], drive: 1.5, patch: {program: 34, intervals: [-24], gate: 0.85}}
synth_bass:
  {voice: bass, level: -28, band: [130, 4500], patch: {program: 38, intervals: [-24], gate: 0.8}}

kick:
  {voice: drums, level: -25, band: [40, 9000], drive: 1.6, patch: {program: 16, drum_keys: [36]}}
snare:
  {voice: drums, level: -24, band: [120, 13000], drive: 1.8, reverb: 0.25, patch: {program: 16, drum_keys: [38]}}
toms:
  {voice: drums, level: -24, band: [65, 10000], drive: 1.3, reverb: 0.2,
   patch: {program: 16, drum_keys: [43, 45, 47, 50]}}
hats:
  {voice: cymbals, level: -33, band: [500, 16000], pan: 0.15, patch: {program: 0, drum_keys: [42, 46, 51]}}
crash:
  {voice: cymbals, level: -31, band: [400, 15000], reverb: 0.1, patch: {program: 0, drum_keys: [49, 57]}}
