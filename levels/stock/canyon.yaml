# The desert raiders of the canyon, their excavator, and the Juggernaut.
paths:
  # Up from below the view, until only its nose shows.
  raptor_lurk: {points: [[0, -51]], end: stop}
  raptor_overtake: {points: [[0, -330], [20, -500], [90, -560], [160, -490], [190, -300], [150, 200]], curve: smooth}
  skimmer_slalom: {points: [[20, 90], [130, 190], [10, 310], [140, 430], [60, 720]], curve: smooth}
  skimmer_cross: {points: [[130, 90], [300, 130], [600, 40]], curve: smooth}
  # In low from the side, under the spread of the player's guns, then up the edge and across.
  skimmer_flank: {points: [[70, -20], [105, -120], [190, -200], [340, -190], [450, -100], [640, -60]], curve: smooth}
  # Northwards, changing lanes.
  buggy_weave: {points: [[12, -200], [-12, -420], [12, -640], [-12, -860], [0, -1100]], curve: smooth}

patterns:
  # Nothing, so that a gun's warning can stand alone.
  raptor_signal: [wait: 0]

  raptor_talons:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {count: {easy: 1, hard: 3}, spread: 16, speed: 205, bullet: needle}
          - wait: 0.1

  # A fan whose second and third ranks catch the first up.
  gyro_fan:
    - fire: {count: {easy: 3, normal: 5, hard: 7}, spread: 64, speed: 135}
    - repeat:
        times: {easy: 1, hard: 2}
        do:
          - wait: 0.22
          - fire: {count: {easy: 0, normal: 4, hard: 6}, spread: 48, speed: 165, bullet: oval}

  # The shell hangs, then bursts into a ring. Above normal there is a second within it.
  mortar_shell:
    - fire:
        aim: heading
        speed: 230
        bullet: star
        then:
          - accelerate: {to: 30, over: 0.8}
          - wait: 0.8
          - fire: {aim: heading, ring: {easy: 0, hard: 8, insane: 10}, speed: 85, bullet: small}
          - split: {offset: 18, ring: {easy: 6, normal: 10, hard: 12, insane: 15}, speed: 125, bullet: small}

  borer_spray:
    - fire:
        ring: {easy: 7, normal: 12, hard: 16, insane: 20}
        speed: 135
        then: [turn: {by: 36, over: 1.2}]

  # Spoil, flung from a wheel's buckets as it turns.
  excavator_spoil:
    - fire: {aim: 130, ring: {easy: 2, normal: 3, hard: 4, insane: 5}, speed: 115}
    - repeat:
        times: 11
        do:
          - wait: 0.15
          - fire: {aim: previous, offset: 14, ring: {easy: 2, normal: 3, hard: 4, insane: 5}, speed: 115}

  excavator_boulders:
    - fire:
        count: {easy: 1, normal: 2, insane: 3}
        spread: 50
        speed: 150
        bullet: orb
        then:
          - accelerate: {to: 50, over: 1}
          - wait: 1
          - split: {ring: {easy: 6, normal: 9, hard: 14}, speed: 120, bullet: small}

  # The four barrels rake from side to side as the turret follows the player.
  juggernaut_barrage:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire: {aim: heading, count: {easy: 2, normal: 4, insane: 6}, spread: 54, speed: 170, bullet: shell}
          - wait: 0.17
          - fire: {aim: heading, count: {easy: 1, normal: 3, insane: 5}, spread: 36, speed: 170, bullet: shell}
          - wait: 0.17

  # Thrown out to both sides, it turns and falls as a curtain.
  juggernaut_curtain:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire:
              aim: 180
              offset: -7..7
              count: {easy: 7, normal: 10, insane: 12}
              spread: 170
              speed: 250
              bullet: oval
              then:
                - accelerate: {to: 20, over: 0.9}
                - wait: 0.8
                - turn: {to: 180, over: 0.2}
                - accelerate: {to: 190, over: 1}
          - wait: 0.45

  # A bolt straight down the line, whose wake spreads behind it like a ship's.
  juggernaut_bolt:
    - fire:
        aim: 180
        speed: {easy: 290, hard: 360}
        bullet: orb
        then:
          - repeat:
              times: {easy: 4, normal: 6, hard: 7}
              do:
                - fire:
                    aim: 180
                    count: 2
                    spread: 150
                    speed: 15
                    bullet: small
                    then: [accelerate: {to: 120, over: 1.4}]
                - wait: {easy: 0.27, normal: 0.18, hard: 0.125}

  juggernaut_steam:
    - repeat:
        times: {easy: 2, hard: 3, insane: 4}
        do:
          - fire:
              aim: 180
              ring: {easy: 8, normal: 13, hard: 15, insane: 19}
              speed: 145
              then: [turn: {by: 42, over: 1.5}]
          - wait: 0.2
          - fire:
              aim: 180
              ring: {easy: 8, normal: 13, hard: 15, insane: 19}
              speed: 145
              bullet: oval
              then: [turn: {by: -42, over: 1.5}]
          - wait: 0.4

  # Coals leap forward from the firebox, and the train runs out from under them.
  juggernaut_coals:
    - repeat:
        times: 12
        do:
          - fire:
              aim: 0
              offset: -14..14
              count: {easy: 2, normal: 3, hard: 5, insane: 6}
              spread: 150
              speed: 110..150
              bullet: star
              then:
                - turn: {to: 170..190, over: 1.3}
                - accelerate: {to: 145, over: 1.3}
          - wait: 0.2

enemies:
  # ---- In the air ----
  skimmer:
    sprite: skimmer
    radius: 16
    health: 4
    score: 200
    speed: 235
    path: skimmer_slalom
    guns: [{pattern: potshot, first: 0.4..1.4}]

  # Give it `y: 690`. It shows its nose at the bottom edge with a warning, overtakes, and fires only once it has turned.
  raptor:
    sprite: raptor
    radius: 18
    health: 12
    score: 700
    moods:
      lurk:
        for: 1
        next: overtake
        speed: 120
        path: raptor_lurk
        guns: [{pattern: raptor_signal, warn: 0.95, barrel: 24}]
      overtake:
        speed: 380
        path: raptor_overtake
        sound: rocket_roar
        guns: [{pattern: raptor_talons, first: 1.5, barrel: 26}]

  gyro:
    sprite: gyro
    radius: 26
    health: 60
    score: 1500
    speed: 170
    face: player
    leave: 7
    glide: {to: [80..400, 100..220], every: 2.2}
    guns: [{pattern: gyro_fan, first: 0.7, every: 2.1, barrel: 24}]

  # ---- On the ground ----
  buggy:
    sprite: buggy
    wreck: buggy_wreck
    layer: ground
    radius: 16
    health: 7
    score: 300
    speed: 90
    path: buggy_weave
    drops: [medal]
    guns: [{pattern: potshot, first: 0.6..1.4, every: 3.4}]

  # It dawdles until it is well in view, and then runs for it.
  hauler:
    sprite: hauler
    damaged: hauler_damaged
    wreck: hauler_wreck
    layer: ground
    radius: 28
    length: 130
    health: 170
    score: 3000
    death: 0.4
    path: [[0, -100]]
    turret: {sprite: hauler_turret, turn: 150}
    drops: [medal, medal]
    moods:
      unaware: {for: 1.8, next: fleeing, speed: 20, armoured: true}
      fleeing:
        speed: 105
        guns: [{pattern: three_way, first: 0.3, every: 2.2, barrel: 18, sound: enemy_cannon}]

  mortar:
    sprite: mortar
    wreck: mortar_wreck
    layer: ground
    radius: 23
    health: 50
    score: 1000
    turret: {sprite: mortar_turret, turn: 160}
    drops: [medal]
    guns: [{pattern: mortar_shell, first: 0.6, every: 2.5, warn: 0.5, barrel: 22, sound: heavy_cannon}]

  borer:
    sprite: borer
    wreck: borer_wreck
    layer: ground
    radius: 23
    health: 40
    score: 1000
    drops: [medal]
    moods:
      buried: {for: 0.6, next: rising, presence: absent}
      rising: {for: 0.66, next: open, sprite: borer_rising, sound: surface, armoured: true}
      open: {guns: [{pattern: borer_spray, every: 2.2}]}

  pumpjack:
    like: fuel_tank
    sprite: pumpjack
    wreck: pumpjack_wreck
    span: 10
    health: 22
    score: 500

  # ---- The excavator, which backs away up the screen as fast as the ground comes down ----
  excavator_wheel:
    sprite: excavator_wheel
    radius: 34
    health: 210
    score: 4000
    drops: [medal]
    moods:
      arrive: {}
      dig: {guns: [{pattern: excavator_spoil, first: 0.2, every: 3.2}]}

  excavator:
    sprite: excavator
    damaged: excavator_damaged
    wreck: excavator_wreck
    layer: ground
    face: down
    radius: 42
    length: 200
    health: 1050
    score: 20000
    death: 1.2
    speed: 40
    turret: {sprite: juggernaut_gun, turn: 120}
    drops: [blast]
    parts:
      left_wheel: {enemy: excavator_wheel, at: [-84, 66]}
      right_wheel: {enemy: excavator_wheel, at: [84, 66]}
    moods:
      arrive: {for: 2.2, next: dig, speed: 80, glide: [240, 140], armoured: true, sound: siren}
      dig:
        for: 8
        exit: {health_below: 0.5, parts_lost: all}
        next: frenzy
        glide: {to: [205..275, 135..160], every: 2.5}
        guns: [{pattern: twin_shells, first: 2.4, every: 3.2, barrel: 28, sound: enemy_cannon}]
      frenzy:
        for: 6.5
        next: stalled
        sound: boss_phase
        glide: {to: [205..275, 135..175], every: 2}
        guns:
          - {pattern: excavator_boulders, first: 0.7, every: 2.6, warn: 0.6, at: [0, 70], sound: heavy_cannon}
          - {pattern: twin_shells, first: 2, every: 2.6, barrel: 28, sound: enemy_cannon}
      stalled: {hold: ground}

  # ---- The Juggernaut ----
  # Each part is armoured until the hull enters the mood named after its car. The guns of a wrecked car fight on.
  juggernaut_gun:
    sprite: juggernaut_gun
    radius: 20
    health: 70
    score: 2500
    face: player
    drops: [medal]
    guns: [{pattern: twin_shells, first: 1.4..2.4, every: 3..3.6, barrel: 28, sound: enemy_cannon}]
  juggernaut_flak_gun: {like: juggernaut_gun, moods: {arrive: {armoured: true, guns: []}, flak: {}}}
  juggernaut_rocket_gun: {like: juggernaut_gun, moods: {arrive: {armoured: true, guns: []}, rockets: {}}}
  juggernaut_siege_gun: {like: juggernaut_gun, moods: {arrive: {armoured: true, guns: []}, siege: {}}}
  juggernaut_engine_gun: {like: juggernaut_gun, moods: {arrive: {armoured: true, guns: []}, engine: {}}}

  juggernaut_booster:
    sprite: juggernaut_booster
    radius: 20
    health: 150
    score: 5000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      engine: {guns: [{pattern: aimed, first: 3.6..4.2, every: 3.6, at: [0, 26]}]}

  juggernaut_rocket:
    sprite: juggernaut_rocket
    radius: 12
    health: 3
    score: 100
    speed: 175
    leave: 2.2
    steer: {chase: 3, avoid_enemies: 2, sensor: 40, agility: 80}

  juggernaut_flak_car:
    sprite: juggernaut_flak_car
    damaged: juggernaut_flak_car_damaged
    wreck: juggernaut_car_wreck
    radius: 52
    length: 200
    health: 720
    score: 15000
    drops: [vulcan]
    turret: {sprite: juggernaut_flak, turn: 55}
    moods:
      arrive: {armoured: true}
      flak:
        guns:
          - {pattern: juggernaut_barrage, first: 0.7, every: 3.2, warn: 0.6, barrel: 54, sound: enemy_cannon}
          - {pattern: mortar_shell, first: 2.4, every: 3.2, barrel: 54, sound: heavy_cannon}

  juggernaut_rocket_car:
    sprite: juggernaut_rocket_car
    damaged: juggernaut_rocket_car_damaged
    wreck: juggernaut_car_wreck
    radius: 52
    length: 200
    health: 800
    score: 15000
    drops: [missile]
    moods:
      arrive: {armoured: true}
      rockets:
        guns:
          - {pattern: juggernaut_curtain, first: 1.6, every: 3, warn: 0.6}
          - {launch: juggernaut_rocket, first: 2.2, every: 1.8, at: [-32, -50], sound: launch}
          - {launch: juggernaut_rocket, first: 3.1, every: 1.8, at: [32, -50], sound: launch}

  juggernaut_siege_car:
    sprite: juggernaut_siege_car
    damaged: juggernaut_siege_car_damaged
    wreck: juggernaut_siege_car_wreck
    radius: 52
    length: 200
    health: 780
    score: 15000
    drops: [vulcan]
    moods:
      arrive: {armoured: true}
      siege:
        guns:
          - {pattern: juggernaut_bolt, first: 2.4, every: 3, warn: 1.1, at: [0, 92], sound: beam_shot}
          - {pattern: three_way, first: 3.8, every: 3, at: [0, -50]}

  # The hull is the locomotive. It starts far above the view, and each phase lets it drop back by one car.
  juggernaut:
    boss: true
    title: Juggernaut
    sprite: juggernaut
    wreck: juggernaut_wreck
    layer: ground
    face: down
    radius: 44
    length: 1390
    health: 1900
    score: 200000
    speed: 115
    leave: 100
    death: 2
    parts:
      siege_car: {enemy: juggernaut_siege_car, at: [0, 208]}
      rocket_car: {enemy: juggernaut_rocket_car, at: [0, 400]}
      flak_car: {enemy: juggernaut_flak_car, at: [0, 592]}
      left_booster: {enemy: juggernaut_booster, at: [-82, -44]}
      right_booster: {enemy: juggernaut_booster, at: [82, -44]}
      left_engine_gun: {enemy: juggernaut_engine_gun, at: [-82, 62]}
      right_engine_gun: {enemy: juggernaut_engine_gun, at: [82, 62]}
      left_siege_gun: {enemy: juggernaut_siege_gun, at: [-82, 228]}
      right_siege_gun: {enemy: juggernaut_siege_gun, at: [82, 228]}
      left_rocket_gun: {enemy: juggernaut_rocket_gun, at: [-82, 420]}
      right_rocket_gun: {enemy: juggernaut_rocket_gun, at: [82, 420]}
      left_flak_gun: {enemy: juggernaut_flak_gun, at: [-82, 612]}
      right_flak_gun: {enemy: juggernaut_flak_gun, at: [82, 612]}
    moods:
      arrive: {for: 2.2, next: flak, glide: [240, -400], armoured: true, sound: train_horn}
      flak: {exit: {parts_lost: flak_car}, next: rockets, glide: [240, -400], armoured: true}
      rockets: {exit: {parts_lost: rocket_car}, next: siege, glide: [240, -208], armoured: true, sound: boss_phase}
      siege: {exit: {parts_lost: siege_car}, next: engine, glide: [240, -28], armoured: true, sound: boss_phase}
      engine:
        exit: {health_below: 0.55, parts_lost: [left_booster, right_booster]}
        next: runaway
        sound: train_horn
        glide: [240, 215]
        guns: [{pattern: juggernaut_steam, first: 2.2, every: 3, warn: 0.8}]
      runaway:
        sprite: juggernaut_damaged
        sound: boss_phase
        speed: 45
        glide: {to: [240, 160..230], every: 1.6}
        guns:
          - {pattern: juggernaut_coals, first: 0.8, every: 3.8, warn: 0.7}
          - {pattern: borer_spray, first: 3.4, every: 3.8}
          - {pattern: burst, first: 2, every: 3.8, at: [0, 80]}
