tempo: 118
studio: {reverb_seconds: 1.8, quality: 3}
opening:
  - [canopy, bongos, seeds]
loop:
  - [trail, call, stalking_beat, congas, seeds]
  - [trail, call, response, running_beat, congas, bongos, seeds]
  - [temple, bongos, seeds]
  - [awakening, running_beat, congas, bongos, seeds]
band:
  flute:
    {voice: flute, level: -21, band: [300, 11000], pan: 0.1, echo: 0.22, reverb: 0.3, patch: {program: 73, vibrato: 25}}
  pan_pipes: {voice: pipes, level: -23, band: [230, 10000], pan: -0.3, echo: 0.2, reverb: 0.35, patch: {program: 75}}
  marimba: {voice: marimba, level: -25, band: [150, 9000], pan: 0.3, reverb: 0.15, patch: {program: 12}}
  solo_marimba:
    {voice: mallets, level: -21.5, band: [250, 10000], pan: -0.15, drive: 1.4, echo: 0.12, reverb: 0.2,
     patch: {program: 12}}
  xylophone:
    {voice: mallets, level: -28, band: [700, 12000], pan: 0.2, reverb: 0.2, patch: {program: 13, intervals: [12]}}
  kalimba: {voice: kalimba, level: -27, band: [200, 9000], pan: 0.4, echo: 0.35, reverb: 0.25, patch: {program: 108}}
  choir: {voice: choir, level: -29, band: [180, 7000], reverb: 0.5, patch: {program: 52, gate: 1}}
  finger_bass:
    {voice: bass, level: -24.5, band: [38, 3000], drive: 1.6, patch: {program: 33, intervals: [-24], gate: 0.85}}
  taiko: {voice: taiko, level: -26, band: [50, 5000], drive: 1.4, reverb: 0.25, patch: {program: 116, intervals: [-12]}}
  congas:
    {voice: hands, level: -26, band: [110, 9000], pan: -0.2, drive: 1.3, reverb: 0.12,
     patch: {program: 0, drum_keys: [62, 63, 64]}}
  bongos:
    {voice: hands, level: -30, band: [200, 9000], pan: 0.3, reverb: 0.15, patch: {program: 0, drum_keys: [60, 61]}}
  claves: {voice: shaker, level: -32, band: [600, 9000], pan: -0.4, reverb: 0.25, patch: {program: 0, drum_keys: [75]}}
  maracas: {voice: shaker, level: -31.5, band: [1500, 14000], pan: 0.3, patch: {program: 0, drum_keys: [70]}}
  kit:
    {voice: drums, level: -25, band: [40, 11000], drive: 1.5, reverb: 0.12,
     patch: {program: 8, drum_keys: [36, 38, 43, 45, 47, 50]}}
