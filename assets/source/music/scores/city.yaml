tempo: 126
studio: {reverb_seconds: 1.2, quality: 3}
opening:
  - [ignition]
loop:
  - [street, funk_beat]
  - [neon, funk_beat]
  - [on_ramp, disco_beat]
  - [skyline, skyline_brass, disco_beat, claps]
  - [underpass]
  - [skyline, skyline_brass, skyline_answer, disco_beat, claps]
band:
  alto_sax:
    {voice: sax, level: -21.5, band: [170, 9000], pan: 0.12, echo: 0.18, reverb: 0.25,
     patch: {program: 65, vibrato: 35}}
  saw_lead:
    {voice: lead, level: -20.5, band: [220, 7000], pan: -0.1, echo: 0.25, reverb: 0.2,
     patch: {program: 81, vibrato: 45}}
  horn_section:
    {voice: brass, level: -23.5, band: [200, 11000], pan: -0.2, reverb: 0.25, patch: {program: 61, gate: 0.8}}
  electric_piano: {voice: keys, level: -28, band: [170, 7000], pan: -0.4, reverb: 0.2, patch: {program: 4}}
  rhythm_guitar: {voice: chank, level: -30, band: [350, 7000], pan: 0.6, reverb: 0.1, patch: {program: 27, gate: 0.5}}
  slap_bass:
    {voice: bass, level: -22.5, band: [38, 7000], drive: 1.6, patch: {program: 36, intervals: [-24], gate: 0.8}}
  kick: {voice: drums, level: -25, band: [40, 9000], drive: 1.6, patch: {program: 8, drum_keys: [36]}}
  snare_and_toms:
    {voice: drums, level: -24, band: [80, 13000], drive: 1.8, reverb: 0.15,
     patch: {program: 8, drum_keys: [38, 43, 45, 47, 50]}}
  congas:
    {voice: hands, level: -28, band: [120, 9000], reverb: 0.15,
     patch: {program: 0, drum_keys: [56, 60, 61, 62, 63, 64]}}
  claps:
    {voice: shaker, level: -32, band: [500, 13000], pan: -0.2, reverb: 0.2, patch: {program: 0, drum_keys: [39, 54]}}
