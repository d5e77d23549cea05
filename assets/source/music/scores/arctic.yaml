tempo: 132
studio: {reverb_seconds: 2.3, quality: 3}
opening:
  - [whiteout]
loop:
  - [pack_ice, icicles, radar_beat]
  - [pack_ice, icicles, undertow, pursuit_beat]
  - [hunt, frost]
  - [aurora, building_beat]
  - [aurora, aurora_bells, pursuit_beat, frost]
band:
  vibraphone: {voice: bells, level: -23, band: [300, 10000], pan: -0.15, echo: 0.35, reverb: 0.35, patch: {program: 11}}
  glockenspiel:
    {voice: bells, level: -25.5, band: [500, 12000], pan: 0.2, echo: 0.35, reverb: 0.4, patch: {program: 9}}
  tubular_bells: {voice: chimes, level: -22.5, band: [250, 10000], echo: 0.15, reverb: 0.4, patch: {program: 14}}
  celesta: {voice: glitter, level: -29, band: [350, 11000], pan: 0.45, echo: 0.3, reverb: 0.3, patch: {program: 8}}
  square_lead:
    {voice: lead, level: -21, band: [260, 6000], pan: -0.05, echo: 0.3, reverb: 0.3, patch: {program: 80, vibrato: 40}}
  voices: {voice: counter, level: -26, band: [220, 7000], pan: -0.35, reverb: 0.4, patch: {program: 54, gate: 1}}
  pad: {voice: pad, level: -29.5, band: [200, 8000], reverb: 0.5, patch: {program: 51, cents: 5, gate: 1}}
  sequenced_bass:
    {voice: bass, level: -24.5, band: [38, 5000], drive: 1.6, patch: {program: 38, intervals: [-24], gate: 0.6}}
  bass_edge:
    {voice: bass, level: -31, band: [200, 3500], pan: 0.2, echo: 0.2, patch: {program: 81, intervals: [-12], gate: 0.4}}
  kick: {voice: drums, level: -25, band: [40, 9000], drive: 1.6, patch: {program: 24, drum_keys: [36]}}
  snare_and_toms:
    {voice: drums, level: -25.5, band: [80, 13000], drive: 1.5, reverb: 0.3,
     patch: {program: 24, drum_keys: [38, 43, 45, 47, 50]}}
  triangle:
    {voice: hands, level: -36, band: [1500, 14000], pan: -0.4, reverb: 0.3, patch: {program: 0, drum_keys: [54, 81]}}
