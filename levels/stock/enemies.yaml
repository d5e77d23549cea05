# Stock enemies. Any level can use these by name, or start from one with `like`.
enemies:
  # ---- Aircraft that fly paths ----
  dart:
    sprite: dart
    radius: 16
    speed: 170
    path: hook
    guns: [{pattern: potshot, first: 0.5..1.6}]

  ace:
    like: dart
    sprite: dart_red
    score: 300
    health: 2
    speed: 230
    path: curl
    guns: [{pattern: aimed, first: 0.5..1.2, every: 1.6}]

  kite:
    sprite: kite
    radius: 17
    score: 150
    speed: 150
    path: weave
    guns: [{pattern: potshot, first: 0.6..1.8}]

  wasp:
    sprite: wasp
    radius: 21
    health: 14
    score: 400
    speed: 135
    path: u_turn
    guns: [{pattern: three_way, first: 1.2, every: 2.2, barrel: 22}]

  lancer:
    sprite: lancer
    radius: 15
    health: 4
    score: 250
    speed: 300
    path: dive
    guns: [{pattern: needles, first: 0.35, barrel: 28}]

  # ---- Hovering craft ----
  gunship:
    sprite: gunship
    radius: 26
    health: 75
    score: 1500
    speed: 130
    face: player
    leave: 9
    glide: {to: [90..390, 110..230], every: 2.8}
    guns: [{pattern: burst, first: 1.1, every: 1.5, barrel: 36}]

  bomber:
    sprite: bomber
    damaged: bomber_damaged
    radius: 30
    span: 36
    health: 460
    score: 8000
    speed: 70
    face: down
    leave: 18
    death: 1
    drops: [blast]
    glide: {to: [150..330, 120..160], every: 3.5}
    guns:
      - {pattern: spiral, first: 1.6, every: 5, warn: 0.8, at: [0, 22]}
      - {pattern: three_way, first: 4.2, every: 5, at: [-54, 12]}
      - {pattern: three_way, first: 4.8, every: 5, at: [54, 12]}

  # ---- Steering ----
  hunter:
    sprite: hunter
    radius: 17
    health: 4
    score: 500
    speed: 165
    leave: 8
    steer: {chase: 3, avoid_shots: 7, avoid_enemies: 9, sensor: 130, threshold: 0.5, agility: 130, idle: wander}

  # ---- Moods ----
  bat:
    sprite: bat_asleep
    radius: 19
    health: 18
    score: 600
    face: down
    leave: 16
    moods:
      sleep: {for: 0.5..1, when: {player_within: 346}, next: seek, sound: bat_sleep}
      seek: {for: 1, next: attack, sprite: bat_waking, sound: bat_wake}
      attack:
        for: 2
        next: sleep
        swoop: {depth: 220, sideways: 90}
        sprite: bat_flying
        sound: bat_swoop

  wizard:
    sprite: wizard_idle
    radius: 22
    health: 64
    score: 2000
    face: down
    leave: 15
    moods:
      sleep: {for: 0.5..1, when: {player_within: 460}, next: seek, sound: wizard_sleep}
      seek: {for: 1, next: attack, warp: {distance: 170..250}}
      attack:
        for: 1.6
        next: sleep
        hold: screen
        sprite: wizard_casting
        guns: [{pattern: orb, first: 0.8, warn: 0.8, sound: orb}]

  # ---- Carriers of pickups ----
  carrier:
    sprite: carrier
    radius: 26
    health: 14
    score: 500
    speed: 62
    face: down
    path: weave
    drops: [vulcan]
  missile_carrier: {like: carrier, drops: [missile]}
  bomb_carrier: {like: carrier, drops: [cluster]}

  # ---- On the ground ----
  tank:
    sprite: tank
    wreck: tank_wreck
    layer: ground
    radius: 19
    health: 24
    score: 400
    speed: 40
    turret: {sprite: tank_turret, turn: 0}
    patrol: {start: down, pause: 0.3}
    drops: [medal]
    guns: [{pattern: shell, first: 1, every: 2, barrel: 22, sound: enemy_cannon}]

  # Follows the path that its wave gives it, and turns its gun on the player.
  road_tank:
    like: tank
    path: straight
    turret: {sprite: tank_turret, turn: 110}
    guns: [{pattern: shell, first: 1.1..1.6, every: 2.4, barrel: 22, sound: enemy_cannon}]

  truck:
    sprite: truck
    wreck: truck_wreck
    layer: ground
    radius: 16
    health: 6
    score: 200
    speed: 55
    path: straight
    drops: [medal]

  boat:
    sprite: boat
    layer: water
    radius: 21
    health: 26
    score: 600
    speed: 34
    path: straight
    turret: {sprite: boat_turret, turn: 100}
    drops: [medal]
    guns: [{pattern: twin_shells, first: 1.2, every: 2.6, barrel: 14, sound: enemy_cannon}]

  flak:
    sprite: flak
    wreck: flak_wreck
    layer: ground
    radius: 22
    health: 44
    score: 800
    turret: {sprite: flak_turret, turn: 140}
    drops: [medal]
    guns: [{pattern: twin_shells, first: 1, every: 2, barrel: 20, sound: enemy_cannon}]

  heavy_flak:
    like: flak
    guns: [{pattern: flak_burst, first: 1.2, every: 2.8, warn: 0.5, barrel: 20, sound: enemy_cannon}]

  fuel_tank: {sprite: fuel_tank, wreck: fuel_tank_wreck, layer: ground, radius: 24, health: 12, score: 300, drops: [medal]}
  radar: {sprite: radar, wreck: radar_wreck, layer: ground, radius: 22, health: 28, score: 1000, drops: [medal]}

  # Unseen until a shot finds it.
  cache: {sprite: item_secret, layer: ground, hidden: true, radius: 14, health: 24, score: 5000, drops: [secret]}
