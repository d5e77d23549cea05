# The player's weapons and bombs, and the pickups that give them.
weapons:
  # Wide: best against swarms, and the strongest of all at point-blank range.
  vulcan:
    speed: 1080
    salvos: 6
    colour: ff8a30
    sound: vulcan
    icon: item_vulcan
    levels: # each stream is [distance right of the nose, heading]
      - {every: 0.083, radius: 8, sprite: shot_vulcan, streams: [[-9, -4], [0, 0], [9, 4]]}
      - {every: 0.083, radius: 8, sprite: shot_vulcan, streams: [[-12, -7], [-6, -0.5], [6, 0.5], [12, 7]]}
      - every: 0.083
        radius: 8
        sprite: shot_vulcan
        streams: [[-15, -14], [-11, -7], [-6, -0.5], [6, 0.5], [11, 7], [15, 14]]
      - every: 0.083
        radius: 8
        sprite: shot_vulcan
        streams: [[-17, -16], [-14, -8], [-10, -1], [0, 0], [10, 1], [14, 8], [17, 16]]
      - every: 0.083
        radius: 8
        sprite: shot_vulcan
        streams: [[-19, -22], [-17, -15], [-14, -8], [-10, -1], [0, 0], [10, 1], [14, 8], [17, 15], [19, 22]]
      - every: 0.083
        radius: 10
        damage: 1.35
        sprite: shot_vulcan_heavy
        streams: [[-19, -21], [-16, -10], [-13, -1], [0, 0], [13, 1], [16, 10], [19, 21]]
      - every: 0.083
        radius: 10
        damage: 1.35
        sprite: shot_vulcan_heavy
        streams: [[-20, -26], [-18, -17], [-16, -9], [-13, -1], [0, 0], [13, 1], [16, 9], [18, 17], [20, 26]]
      - every: 0.083
        radius: 10
        damage: 1.35
        sprite: shot_vulcan_heavy
        streams: [[-22, -31], [-21, -21], [-20, -11], [-19, -1], [-7, 0], [7, 0], [19, 1], [20, 11], [21, 21], [22, 31]]

  # Narrow: best against one strong target at a distance, and it cuts through a whole column.
  laser:
    speed: 1320
    salvos: 10
    pierces: true
    glows: true
    colour: 58b4ff
    sound: laser
    icon: item_laser
    levels:
      - {every: 0.05, damage: 1.7, radius: 5, sprite: shot_laser, streams: [[0, 0]]}
      - {every: 0.05, damage: 2.2, radius: 7.5, sprite: shot_laser, streams: [[0, 0]]}
      - {every: 0.05, damage: 2.7, radius: 10, sprite: shot_laser, streams: [[0, 0]]}
      - {every: 0.05, damage: 1.6, radius: 7, sprite: shot_laser, streams: [[-7, 0], [7, 0]]}
      - {every: 0.05, damage: 1.9, radius: 9.5, sprite: shot_laser, streams: [[-8, 0], [8, 0]]}
      - {every: 0.05, damage: 1.45, radius: 8, sprite: shot_laser, streams: [[-13, 0], [0, 0], [13, 0]]}
      - {every: 0.05, damage: 1.65, radius: 11, sprite: shot_laser, streams: [[-14, 0], [0, 0], [14, 0]]}
      - {every: 0.05, damage: 1.4, radius: 12, sprite: shot_laser, streams: [[-20, 0], [-7, 0], [7, 0], [20, 0]]}

  # Weak but never misses: best against things that dodge, or that are beside or behind the ship.
  beam:
    flight: beam
    speed: 1500
    glows: true
    colour: 5cff8a
    sound: beam
    icon: item_beam
    levels:
      - {every: 0.083, damage: 1.6, radius: 4, sprite: shot_beam}
      - {every: 0.083, damage: 2, radius: 5.2, sprite: shot_beam}
      - {every: 0.083, damage: 2.4, radius: 6.4, sprite: shot_beam}
      - {every: 0.083, damage: 2.8, radius: 7.7, sprite: shot_beam}
      - {every: 0.083, damage: 3.3, radius: 9, sprite: shot_beam}
      - {every: 0.083, damage: 3.8, radius: 10.5, sprite: shot_beam}
      - {every: 0.083, damage: 4.3, radius: 12, sprite: shot_beam}
      - {every: 0.083, damage: 5, radius: 14, sprite: shot_beam}

  missile:
    slot: missile
    speed: 760
    launch_speed: 60
    acceleration: 1100
    splash: 34
    salvos: 2
    colour: ffd23c
    sound: missile
    icon: item_missile
    levels:
      - {every: 0.8, damage: 5, sprite: missile, streams: [[-16, 0], [16, 0]]}
      - {every: 0.8, damage: 5, sprite: missile, streams: [[-24, 0], [0, 0], [24, 0]]}
      - {every: 0.7, damage: 5, sprite: missile, streams: [[-32, -1], [-14, 0], [14, 0], [32, 1]]}
      - {every: 0.7, damage: 5, sprite: missile, streams: [[-44, -3], [-28, -1], [-12, 0], [12, 0], [28, 1], [44, 3]]}

  homing:
    slot: missile
    flight: homing
    speed: 440
    launch_speed: 200
    acceleration: 1900
    salvos: 2
    colour: 3ce0d0
    sound: homing
    icon: item_homing
    levels:
      - {every: 0.8, damage: 2.5, sprite: missile_homing, streams: [[-16, -50], [16, 50]]}
      - {every: 0.8, damage: 2.5, sprite: missile_homing, streams: [[-16, -60], [0, 0], [16, 60]]}
      - {every: 0.7, damage: 2.5, sprite: missile_homing, streams: [[-20, -85], [-12, -35], [12, 35], [20, 85]]}
      - every: 0.7
        damage: 2.5
        sprite: missile_homing
        streams: [[-22, -115], [-18, -70], [-10, -25], [10, 25], [18, 70], [22, 115]]

bombs:
  # Slow to fall, but the most damage to one place.
  blast: {radius: 210, ahead: 190, fuse: 0.45, lasts: 1.6, damage: 150, sound: bomb_blast, icon: item_blast}
  # At once, and across the whole view.
  cluster:
    blasts: 20
    radius: 84
    ahead: 230
    scatter: [220, 240]
    fuse: 0.12
    over: 1.2
    lasts: 0.5
    damage: 75
    sound: bomb_cluster
    icon: item_cluster

items:
  vulcan: {sprite: item_vulcan, weapon: vulcan, becomes: laser, drifts: true, sound: power_up}
  laser: {sprite: item_laser, weapon: laser, becomes: beam, drifts: true, sound: power_up}
  beam: {sprite: item_beam, weapon: beam, becomes: vulcan, drifts: true, sound: power_up}
  missile: {sprite: item_missile, weapon: missile, becomes: homing, drifts: true, sound: power_up}
  homing: {sprite: item_homing, weapon: homing, becomes: missile, drifts: true, sound: power_up}
  blast: {sprite: item_blast, bomb: blast, becomes: cluster, drifts: true, sound: pickup}
  cluster: {sprite: item_cluster, bomb: cluster, becomes: blast, drifts: true, sound: pickup}
  full_power: {sprite: item_full_power, gives: full_power, drifts: true, sound: power_up}
  life: {sprite: item_life, gives: life, drifts: true}
  medal: {sprite: item_medal, gives: medal, sound: medal}
  secret: {sprite: item_secret, score: 50000, sound: secret}
