tempo: 140
opening:
  - [summons]
loop:
  - [anthem_band, anthem_brass, rock_beat]
  - [horizon, building_beat]
  - [anthem_band, anthem_lead, chorus_beat]
