# 112 dotted quarter notes a minute.
tempo: 168
studio: {reverb_seconds: 2, echo_beats: 1, quality: 3}
opening:
  - [squall_line]
loop:
  - [swell, fleet, rolling_beat]
  - [swell, gale, rolling_beat]
  - [eye]
  - [broadside, battle_beat]
band:
  horns: {voice: horn, level: -22, band: [130, 8000], pan: -0.2, reverb: 0.35, patch: {program: 60}}
  trombone: {voice: horn, level: -27, band: [130, 8000], pan: 0.2, reverb: 0.3, patch: {program: 57, gate: 0.9}}
  violins: {voice: violin, level: -21.5, band: [260, 11000], pan: 0.1, reverb: 0.35, patch: {program: 48, gate: 1}}
  first_violin: {voice: violin, level: -26, band: [260, 9000], pan: -0.15, reverb: 0.4, patch: {program: 40}}
  oboe: {voice: reed, level: -21.5, band: [260, 9000], echo: 0.12, reverb: 0.4, patch: {program: 68, vibrato: 25}}
  trumpets: {voice: trumpet, level: -19.5, band: [240, 10000], pan: 0.1, reverb: 0.35, patch: {program: 56, gate: 0.9}}
  brass_section:
    {voice: brass, level: -26, band: [160, 10000], pan: 0.35, reverb: 0.3, patch: {program: 61, gate: 0.85}}
  tremolo: {voice: strings, level: -28, band: [220, 9000], pan: -0.3, reverb: 0.45, patch: {program: 44, gate: 1}}
  cellos: {voice: cellos, level: -26.5, band: [120, 8000], pan: 0.3, reverb: 0.2, patch: {program: 48, gate: 0.8}}
  harp: {voice: harp, level: -27, band: [140, 9000], pan: 0.4, reverb: 0.35, patch: {program: 46, gate: 1}}
  timpani: {voice: timpani, level: -27, band: [55, 5000], reverb: 0.25, patch: {program: 47, intervals: [-24]}}
  contrabass: {voice: bass, level: -27, band: [38, 3000], patch: {program: 43, intervals: [-24], gate: 0.85}}
  finger_bass:
    {voice: bass, level: -27, band: [38, 2000], drive: 1.3, patch: {program: 33, intervals: [-24], gate: 0.85}}
  kick_and_toms:
    {voice: drums, level: -26, band: [40, 9000], drive: 1.5, reverb: 0.15,
     patch: {program: 16, drum_keys: [36, 43, 45, 47, 50]}}
  side_drum:
    {voice: drums, level: -27, band: [140, 12000], drive: 1.5, reverb: 0.3, patch: {program: 48, drum_keys: [38]}}
