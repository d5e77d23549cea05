tempo: 148
studio: {reverb_seconds: 2.3, quality: 3}
opening:
  - [lift_off]
loop:
  - [stratosphere, gliding_beat]
  - [stratosphere, contrail, rock_beat]
  - [weightless, building_beat]
  - [earthrise, chorus_beat]
  - [stratosphere+3, contrail+3, soaring_beat]
band:
  saw_lead:
    {voice: lead, level: -21.5, band: [220, 7000], pan: -0.1, echo: 0.35, reverb: 0.3,
     patch: {program: 81, vibrato: 50}}
  violins:
    {voice: lead, level: -25.5, band: [260, 10000], pan: 0.15, reverb: 0.4, patch: {program: 48, cents: 4, gate: 1}}
  horns: {voice: horn, level: -24, band: [150, 8000], pan: -0.25, reverb: 0.4, patch: {program: 60}}
  left_arpeggio:
    {voice: arpeggio, level: -30, band: [300, 9000], pan: -0.7, echo: 0.3, reverb: 0.25,
     patch: {program: 5, cents: -5, gate: 0.8}}
  right_arpeggio:
    {voice: arpeggio, level: -30, band: [300, 7000], pan: 0.7, echo: 0.4, reverb: 0.25,
     patch: {program: 81, cents: 5, gate: 0.45}}
  celesta: {voice: bells, level: -22, band: [350, 11000], echo: 0.4, reverb: 0.4, patch: {program: 8}}
  harp: {voice: harp, level: -27, band: [170, 10000], pan: 0.35, reverb: 0.35, patch: {program: 46, gate: 1}}
  choir: {voice: choir, level: -28, band: [220, 8000], reverb: 0.5, patch: {program: 52, gate: 1}}
  synth_bass:
    {voice: bass, level: -24.5, band: [38, 4000], drive: 1.4, patch: {program: 39, intervals: [-24], gate: 0.8}}
