tempo: 168
studio: {reverb_seconds: 2.2, quality: 3}
opening:
  - [throne]
loop:
  - [engine, toccata, shouts, double_kick_beat]
  - [engine, toccata, chant, rock_beat]
  - [fracture, fracture_stabs]
  - [fracture, fracture_chant]
  - [abyss, building_beat]
  - [judgement, hammer_beat]
band:
  church_organ:
    {voice: organ, level: -24, band: [180, 10000], pan: -0.15, reverb: 0.3, patch: {program: 19, gate: 0.75}}
  # The pipes are slow to speak, so this gives fast notes their edge.
  rock_organ: {voice: organ, level: -25, band: [250, 8000], pan: 0.25, reverb: 0.2, patch: {program: 18, gate: 0.7}}
  chanters:
    {voice: choir_tune, level: -20.5, band: [130, 9000], reverb: 0.45,
     patch: {program: 52, intervals: [0, -12], gate: 1}}
  horns:
    {voice: choir_tune, level: -25, band: [130, 8000], pan: -0.2, reverb: 0.35, patch: {program: 60, intervals: [-12]}}
  choir: {voice: choir, level: -26, band: [200, 8000], reverb: 0.5, patch: {program: 52, cents: 5, gate: 1}}
  brass_section:
    {voice: brass, level: -25, band: [160, 10000], pan: 0.25, reverb: 0.3, patch: {program: 61, gate: 0.85}}
  timpani: {voice: timpani, level: -28, band: [55, 5000], reverb: 0.25, patch: {program: 47, intervals: [-24]}}
  picked_bass:
    {voice: bass, level: -24.5, band: [38, 4000], drive: 2.2, patch: {program: 34, intervals: [-24], gate: 0.85}}
