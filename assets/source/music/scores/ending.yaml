tempo: 96
studio: {reverb_seconds: 2.1, quality: 3}
opening:
  - [daybreak]
loop:
  - [homecoming, resting_beat]
  - [open_sky, ballad_beat]
  - [heroes, parade_beat]
  - [landing]
band:
  flute: {voice: flute, level: -23, band: [260, 10000], pan: 0.15, reverb: 0.35, patch: {program: 73, vibrato: 20}}
  solo_horn:
    {voice: flute, level: -22.5, band: [130, 8000], pan: -0.15, reverb: 0.35, patch: {program: 60, intervals: [-12]}}
  horns: {voice: horn, level: -26, band: [130, 8000], pan: -0.3, reverb: 0.4, patch: {program: 60}}
  violins: {voice: violin, level: -22, band: [260, 11000], pan: -0.1, reverb: 0.4, patch: {program: 48, gate: 1}}
  trumpets:
    {voice: trumpet, level: -20, band: [240, 9000], pan: 0.15, reverb: 0.35, patch: {program: 56, vibrato: 25}}
  piano: {voice: piano, level: -25, band: [130, 10000], pan: 0.2, reverb: 0.3, patch: {program: 0, gate: 1}}
  strings: {voice: strings, level: -28, band: [200, 8000], reverb: 0.45, patch: {program: 49, gate: 1}}
  tubular_bells: {voice: chimes, level: -30, band: [300, 9000], pan: 0.35, reverb: 0.4, patch: {program: 14}}
  timpani: {voice: timpani, level: -28, band: [55, 5000], reverb: 0.25, patch: {program: 47, intervals: [-24]}}
  finger_bass: {voice: bass, level: -26, band: [38, 2500], drive: 1.2, patch: {program: 33, intervals: [-24]}}
  kit:
    {voice: drums, level: -26.5, band: [40, 11000], drive: 1.3, reverb: 0.25,
     patch: {program: 8, drum_keys: [36, 38, 43, 45, 47, 50]}}
