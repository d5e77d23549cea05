tempo: 175
opening:
  - [alarm]
loop:
  - [riff, ticking, double_kick_beat]
  - [riff, threat, rock_beat]
  - [pressure, building_beat]
  - [stand, chorus_beat]
  - [brink, tom_beat]
