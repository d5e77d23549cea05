tempo: 160
opening:
  - [launch]
loop:
  - [verse_band, verse_tune, rock_beat]
  - [verse_band, verse_answer, verse_arpeggio, rock_beat]
  - [climb, building_beat]
  - [chorus_band, chorus_tune, chorus_beat]
  - [chorus_band, chorus_tune, chorus_harmony, chorus_beat]
  - [low_pass, tom_beat]
  - [dogfight, double_kick_beat]
