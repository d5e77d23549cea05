tempo: 144
studio: {reverb_seconds: 1.8, quality: 3}
opening:
  - [gates]
loop:
  - [ramparts, ram_beat]
  - [ramparts, ramparts_descant, rock_beat]
  - [memory_of_the_coast, double_kick_beat]
  - [siege, building_beat]
  - [colours, chorus_beat]
band:
  horns: {voice: horn, level: -23, band: [130, 8000], pan: -0.2, reverb: 0.35, patch: {program: 60}}
  trombones:
    {voice: horn, level: -24, band: [110, 9000], pan: 0.2, reverb: 0.25,
     patch: {program: 57, intervals: [-12], gate: 0.9}}
  brass_section:
    {voice: brass, level: -23.5, band: [200, 10000], pan: 0.2, reverb: 0.3, patch: {program: 61, gate: 0.88}}
  saw_lead:
    {voice: lead, level: -21, band: [220, 7500], pan: -0.08, echo: 0.3, reverb: 0.22, patch: {program: 81, vibrato: 45}}
  choir: {voice: choir, level: -28, band: [200, 8000], reverb: 0.5, patch: {program: 52, gate: 1}}
  picked_bass:
    {voice: bass, level: -24, band: [38, 4000], drive: 2.4, patch: {program: 34, intervals: [-24], gate: 0.85}}
