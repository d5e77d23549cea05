# The least stock that a level can load with, so that the fuzzers spend their time on their own input.
ground: coast
music: coast
weapons:
  gun: {levels: [{sprite: shot_laser, streams: [[0, 0]]}]}
rules:
  ship: {sprites: [jet, jet], speed: 270, radius: 3, reach: 32, lives: 3, bombs: 3, weapon: gun, bomb: {}}
  easy: {bullet_speed: 1, fire_rate: 1}
  normal: {bullet_speed: 1, fire_rate: 1}
  hard: {bullet_speed: 1, fire_rate: 1}
  insane: {bullet_speed: 1, fire_rate: 1}
  second_loop: {bullet_speed: 1, fire_rate: 1}
  sprite: dart
  bullet: {sprite: bullet_round}
  boss_music: boss
  linger: 20
