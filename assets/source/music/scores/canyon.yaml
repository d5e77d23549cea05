tempo: 184
studio: {reverb_seconds: 1.7, quality: 2.8}
opening:
  - [standoff]
loop:
  - [gallop, outlaw, hoof_beat]
  - [gallop, posse, rock_beat, hooves]
  - [mesa, hoof_beat]
  - [mesa, mesa_descant, chorus_beat, hooves]
  - [ambush, hooves]
  - [runaway, double_kick_beat]
  - [gallop, posse, posse_calls, double_kick_beat]
band:
  twang_guitar:
    {voice: twang, level: -20.5, band: [130, 7500], pan: -0.15, drive: 2.2, echo: 0.3, reverb: 0.35,
     patch: {program: 27, vibrato: 55, gate: 1}}
  twelve_string:
    {voice: twang, level: -28, band: [300, 9000], pan: 0.2, reverb: 0.3,
     patch: {program: 25, intervals: [12], cents: 5}}
  rhythm_guitar:
    {voice: strum, level: -29.5, band: [220, 10000], pan: 0.5, reverb: 0.12, patch: {program: 25, gate: 0.7}}
  trumpets:
    {voice: trumpet, level: -20.5, band: [240, 10000], pan: 0.12, echo: 0.2, reverb: 0.3,
     patch: {program: 56, vibrato: 50, gate: 0.9}}
  hooves:
    {voice: hands, level: -33, band: [700, 13000], pan: -0.4, reverb: 0.15, patch: {program: 0, drum_keys: [54, 76]}}
  picked_bass:
    {voice: bass, level: -24, band: [38, 4500], drive: 1.6, patch: {program: 34, intervals: [-24], gate: 0.8}}
