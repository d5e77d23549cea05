# The enemies of the storm: a navy, what it flies, and its flagship.
paths:
  petrel_stoop: {points: [[0, 90], [70, 230], [200, 250], [250, 150], [190, 90], [120, 220], [150, 760]], curve: smooth}
  petrel_gust: {points: [[120, 70], [260, 60], [400, 150], [620, 170]], curve: smooth} # across, from the side
  petrel_wheel: # in low from the side, and once round
    points: [[130, 10], [270, -50], [290, -170], [190, -220], [110, -140], [200, -50], [620, -90]]
    curve: smooth
  petrel_launch: {points: [[0, 50], [50, 100], [120, 50], [130, -90], [60, -170], [0, -60], [-40, 500]], curve: smooth}
  hydrofoil_slalom: {points: [[0, 60], [34, 150], [-34, 290], [34, 430], [0, 600]], curve: smooth}
  hydrofoil_overtake: {points: [[0, -300], [40, -560], [130, -760], [150, -1200]], curve: smooth} # from behind
  seaplane_run: {points: [[0, 70], [40, 160], [160, 210], [300, 170], [520, 40]], curve: smooth}

patterns:
  petrel_pair:
    - fire: {count: {easy: 1, normal: 2, insane: 3}, spread: 16, speed: 190, bullet: needle}

  # Torpedoes that start slowly and gather speed.
  hydrofoil_torpedoes:
    - fire:
        count: {easy: 1, normal: 2, hard: 3}
        spread: 22
        speed: 70
        bullet: oval
        then: [accelerate: {to: 240, over: 1.1}]

  sea_mine_burst:
    - fire: {ring: {easy: 5, normal: 8, hard: 10, insane: 14}, speed: 115, bullet: small}

  # Two nested arcs, like a sonar's pulse.
  submarine_ping:
    - fire: {count: {easy: 3, normal: 5, hard: 7, insane: 9}, spread: 72, speed: 140}
    - wait: 0.3
    - fire: {count: {easy: 0, normal: 4, hard: 6, insane: 8}, spread: 56, speed: 140}

  # A swell of bullets that rolls down the screen.
  destroyer_broadside:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {aim: 180, count: {easy: 5, normal: 6, hard: 8}, spread: 110, speed: 130}
          - wait: 0.25

  # The wash of its jets: two streams that sweep in and cross.
  ekranoplan_port_wash:
    - fire: {aim: 228, speed: 145, bullet: oval}
    - repeat:
        times: {easy: 5, normal: 7, hard: 9}
        do:
          - wait: 0.16
          - fire: {aim: previous, offset: -10, speed: 145, bullet: oval, count: {normal: 1, hard: 2}, spread: 5}
  ekranoplan_starboard_wash:
    - fire: {aim: 132, speed: 145, bullet: oval}
    - repeat:
        times: {easy: 5, normal: 7, hard: 9}
        do:
          - wait: 0.16
          - fire: {aim: previous, offset: 10, speed: 145, bullet: oval, count: {normal: 1, hard: 2}, spread: 5}

  # Spray that hangs in the air, then falls.
  ekranoplan_spray:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire:
              count: {easy: 5, normal: 7, hard: 11}
              spread: 150
              speed: 230
              then: [accelerate: {to: 40, over: 0.5}, wait: 0.6, accelerate: {to: 150, over: 1}]
          - wait: 0.45

  # Three great shells, which shed splinters to either side.
  leviathan_shells:
    - fire:
        aim: heading
        count: 3
        spread: 56
        speed: 120
        bullet: orb
        then:
          - repeat:
              times: {easy: 1, normal: 2, hard: 3, insane: 4}
              do:
                - wait: 0.55
                - fire: {aim: heading, count: 2, spread: 110, speed: 95, bullet: small}

  # A lane of shells from each barrel.
  leviathan_salvo:
    - fire: {aim: heading, count: {normal: 3, hard: 5}, spread: {normal: 52, hard: 84}, speed: 125, bullet: shell}
    - repeat:
        times: {easy: 1, normal: 3, insane: 4}
        do:
          - fire: {aim: heading, count: {normal: 3, hard: 5}, spread: {normal: 52, hard: 84}, faster: 20, bullet: shell}

  leviathan_tracer:
    - repeat:
        times: {easy: 2, normal: 3, hard: 4, insane: 5}
        do:
          - fire: {aim: heading, offset: -4..4, speed: 180, bullet: needle}
          - wait: 0.09

  # Every needle of a bolt takes the same crooked way.
  leviathan_lightning:
    - fire: {speed: 180, bullet: needle, then: leviathan_fork}
    - repeat:
        times: {easy: 2, normal: 4, hard: 6, insane: 8}
        do:
          - wait: 0.06
          - fire: {aim: previous, speed: 180, bullet: needle, then: leviathan_fork}
  leviathan_fork:
    - turn: {by: 28}
    - wait: 0.15
    - repeat: {times: 6, do: [turn: {by: -56}, wait: 0.3, turn: {by: 56}, wait: 0.3]}

  # The arms of a hurricane.
  leviathan_cyclone:
    - fire: {ring: {easy: 3, normal: 4, hard: 6, insane: 7}, speed: 135, then: leviathan_veer}
    - repeat:
        times: 15
        do:
          - wait: 0.16
          - fire:
              aim: previous
              offset: -11
              ring: {easy: 3, normal: 4, hard: 6, insane: 7}
              speed: 135
              then: leviathan_veer
  leviathan_veer: [turn: {by: 55, over: 1.8}]

  # A fountain that is thrown up and comes down as slanting rain.
  leviathan_downpour:
    - repeat:
        times: {easy: 4, normal: 7, hard: 11, insane: 14}
        do:
          - fire:
              aim: -14..14
              count: 4
              spread: 150
              speed: 90..230
              bullet: oval
              then:
                - accelerate: {to: 60, over: 0.9}
                - wait: 0.8
                - turn: {to: 184, over: 0.3}
                - accelerate: {to: 170, over: 1.2}
          - wait: 0.16

  leviathan_thunder:
    - fire: {ring: {easy: 10, normal: 14, hard: 22, insane: 26}, speed: 150, bullet: star}
    - wait: 0.25
    - fire: {aim: previous, offset: 11, ring: {easy: 0, normal: 14, hard: 22, insane: 26}, speed: 115, bullet: star}

enemies:
  # ---- In the air ----
  petrel:
    sprite: petrel
    radius: 18
    health: 4
    score: 200
    speed: 215
    path: petrel_stoop
    guns: [{pattern: petrel_pair, first: 0.5..1.3}]

  seaplane:
    sprite: seaplane
    radius: 30
    health: 90
    score: 2000
    speed: 88
    path: seaplane_run
    drops: [medal]
    guns:
      - {launch: sea_mine, first: 0.9, every: 1.1, at: [0, -20], sound: splash}
      - {pattern: three_way, first: 1, every: 1.7, barrel: 36}

  # A missile that can be shot down, or outrun until its fuel is gone.
  harpoon:
    sprite: harpoon
    radius: 12
    health: 2
    score: 100
    speed: 150
    leave: 2.6
    steer: {chase: 2, avoid_enemies: 2, agility: 110}

  # ---- On the water ----
  hydrofoil:
    sprite: hydrofoil
    layer: water
    radius: 21
    health: 18
    score: 500
    speed: 105
    path: hydrofoil_slalom
    guns: [{pattern: hydrofoil_torpedoes, first: 0.5..1, every: 1.8}]

  sea_mine:
    sprite: sea_mine
    layer: water
    radius: 15
    health: 8
    score: 150
    moods:
      adrift: {when: {player_within: 380}, next: armed}
      armed: {for: 1, next: spent, sprite: sea_mine_armed, guns: [{pattern: sea_mine_burst, first: 0.6, warn: 0.6}]}
      spent: {presence: submerged}

  # Only a shadow, and out of reach, until it comes up to fire.
  submarine:
    sprite: submarine
    layer: water
    radius: 24
    length: 110
    health: 70
    score: 2000
    speed: 14
    path: straight
    drops: [medal]
    moods:
      lurk: {for: 2, next: surface, presence: submerged}
      surface:
        for: 3.2
        next: dive
        sound: surface
        guns:
          - {pattern: submarine_ping, first: 0.4, every: 1.9, at: [0, 26]}
          - {launch: harpoon, first: 0.9, at: [0, -14], sound: launch}
      dive: {for: 1.4, when: {player_beyond: 160}, next: surface, presence: submerged, sound: dive}

  destroyer_turret:
    sprite: destroyer_turret
    wreck: destroyer_turret_wreck
    radius: 15
    health: 36
    score: 600
    face: player
    guns: [{pattern: twin_shells, first: 0.6..1.2, every: 1.9, barrel: 26, sound: enemy_cannon}]

  # The water keeps no `wreck`, so a picture with no radius is released in its place.
  destroyer_hulk:
    sprite: destroyer_wreck
    layer: water
    radius: 0
    length: 200
    moods: {founder: {for: 2.5, next: sunk}, sunk: {presence: submerged}}

  destroyer:
    sprite: destroyer
    releases: [destroyer_hulk]
    layer: water
    radius: 27
    length: 200
    health: 210
    score: 4000
    speed: 12
    face: down
    path: straight
    drops: [medal, medal]
    guns: [{pattern: destroyer_broadside, first: 2, every: 2.6, warn: 0.5}]
    parts:
      wash: {enemy: {sprite: destroyer_wash, radius: 0, length: 290}, at: [0, -30]}
      fore_turret: {enemy: destroyer_turret, at: [0, 52]}
      aft_turret: {enemy: destroyer_turret, at: [0, -60]}

  # ---- Standing in the sea ----
  rig_tank: {sprite: rig_tank, wreck: rig_tank_wreck, layer: ground, radius: 24, health: 24, score: 400, drops: [medal]}
  turbine_stump: {sprite: turbine_wreck, layer: water, radius: 0, length: 80}
  turbine:
    sprite: turbine
    releases: [turbine_stump]
    layer: water
    radius: 22
    health: 44
    score: 700
    drops: [medal]

  fort_gun:
    sprite: leviathan_turret
    wreck: leviathan_turret_wreck
    layer: ground
    radius: 22
    health: 60
    score: 1200
    face: player
    drops: [medal]
    guns: [{pattern: flak_burst, first: 0.7..1.3, every: 2.4, warn: 0.5, barrel: 40, sound: enemy_cannon}]

  # ---- The ekranoplan, which skims the waves just ahead of the player ----
  ekranoplan_turret:
    like: destroyer_turret
    health: 110
    score: 2000
    drops: [medal]
    guns: [{pattern: shell, first: 1..2, every: 2.2, barrel: 26, sound: enemy_cannon}]
    moods: {arrive: {guns: []}, wash: {}}

  ekranoplan:
    sprite: ekranoplan
    layer: water
    radius: 32
    span: 12
    length: 220
    health: 920
    score: 20000
    face: down
    leave: 15
    death: 1.4
    drops: [blast]
    parts:
      port_turret: {enemy: ekranoplan_turret, at: [-68, 12]}
      starboard_turret: {enemy: ekranoplan_turret, at: [68, 12]}
    moods:
      arrive: {for: 1.6, next: wash, speed: 190, glide: {to: [240, 170]}, armoured: true, sound: rocket_roar}
      wash:
        exit: {health_below: 0.5}
        next: stricken
        speed: 70
        glide: {to: [160..320, 150..190], every: 2.2}
        guns:
          - {pattern: ekranoplan_port_wash, first: 0.6, every: 3.2, warn: 0.6, at: [-105, 72]}
          - {pattern: ekranoplan_starboard_wash, first: 0.6, every: 3.2, warn: 0.6, at: [105, 72]}
          - {launch: harpoon, first: 2, every: 3.2, at: [-7, -44], sound: launch}
          - {launch: harpoon, first: 2.3, every: 3.2, at: [7, -44], sound: launch}
      stricken:
        sprite: ekranoplan_damaged
        sound: boss_phase
        speed: 120
        glide: {to: [120..360, 140..200], every: 1.6}
        guns:
          - {pattern: ekranoplan_spray, first: 0.6, every: 2.2, warn: 0.6, at: [0, 60]}
          - {launch: sea_mine, first: 0.3, every: 1.3, at: [0, 110], sound: splash}

  # ---- The Leviathan. It steams up the screen, and is fought from its stern to its bow ----
  leviathan_flak:
    sprite: leviathan_flak
    wreck: destroyer_turret_wreck
    radius: 16
    health: 80
    score: 1500
    face: player
    drops: [medal]
    guns: [{pattern: leviathan_tracer, first: 0.8..2, every: 2.8..3.4, barrel: 26}]

  leviathan_turret:
    like: fort_gun
    health: 130
    score: 3000
    guns: [{pattern: flak_burst, first: 1..2.6, every: 3.8, warn: 0.5, barrel: 40, sound: enemy_cannon}]

  leviathan_battery:
    sprite: leviathan_battery
    wreck: leviathan_battery_wreck
    radius: 33
    health: 370
    score: 8000
    face: player
    drops: [medal, medal]
    moods: # named as the hull's are, so that they change together
      arrive: {}
      bow: {guns: [{pattern: leviathan_salvo, first: 0.7..2, every: 3, warn: 0.7, barrel: 74, sound: heavy_cannon}]}
      fall_back: {}

  leviathan_aft_battery:
    like: leviathan_battery
    moods:
      arrive: {}
      stern: {guns: [{pattern: leviathan_shells, first: 0.8, every: 3, warn: 0.8, barrel: 74, sound: heavy_cannon}]}
      to_waist: {}

  leviathan_fighter: {like: petrel, speed: 190, path: petrel_launch}

  leviathan_port_catapult:
    sprite: leviathan_catapult
    wreck: leviathan_catapult_wreck
    radius: 22
    health: 190
    score: 4000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      stern: {guns: [{launch: leviathan_fighter, first: 0.2, every: 1.8, at: [0, 30], mirror: true, sound: launch}]}
      to_waist: {}

  leviathan_starboard_catapult:
    like: leviathan_port_catapult
    moods:
      arrive: {armoured: true}
      stern: {guns: [{launch: leviathan_fighter, first: 1.1, every: 1.8, at: [0, 30], sound: launch}]}
      to_waist: {}

  leviathan_silo:
    sprite: leviathan_silo
    wreck: leviathan_silo_wreck
    radius: 22
    health: 190
    score: 4000
    drops: [medal]
    moods:
      arrive: {}
      waist:
        guns:
          - {launch: harpoon, first: 0.2..1, every: 1.7, sound: launch}
          - {pattern: submarine_ping, first: 1..2.4, every: 3.4, warn: 0.5}
      to_bow: {}

  leviathan_coil:
    sprite: leviathan_coil
    wreck: destroyer_turret_wreck
    radius: 18
    health: 130
    score: 3000
    drops: [medal]
    moods:
      arrive: {presence: absent}
      fall_back: {}
      engine: {guns: [{pattern: leviathan_lightning, first: 0.8..4, every: 3.6..4.4, warn: 0.6, sound: beam_shot}]}

  # These have no radius, so they are only pictures.
  leviathan_core:
    sprite: leviathan_core_shut
    radius: 0
    moods:
      arrive: {}
      engine: {sprite: leviathan_core_open}
      fury: {sprite: leviathan_core_raging}
  leviathan_breach: {sprite: leviathan_breach, radius: 0, moods: {arrive: {presence: absent}, fury: {}}}
  leviathan_rent: {sprite: leviathan_rent, radius: 0, moods: {arrive: {presence: absent}, fall_back: {}}}

  # What is left: a shadow going down.
  leviathan_hulk:
    sprite: leviathan
    layer: water
    radius: 0
    length: 1400
    face: down
    moods: {sink: {presence: submerged}}

  leviathan:
    boss: true
    title: Leviathan
    sprite: leviathan
    layer: water
    radius: 40
    length: 1400
    health: 1650
    score: 200000
    face: down
    leave: 110
    death: 4
    releases: [leviathan_hulk]
    parts:
      bow_wave: {enemy: {sprite: leviathan_bow_wave, radius: 0, length: 420}, at: [0, -510]}
      port_wash: {enemy: {sprite: leviathan_port_wash, radius: 0, length: 900}, at: [-118, 150]}
      starboard_wash: {enemy: {sprite: leviathan_starboard_wash, radius: 0, length: 900}, at: [118, 150]}
      wake: {enemy: {sprite: leviathan_wake, radius: 0, length: 240}, at: [0, 720]}
      funnel_rent: {enemy: leviathan_rent, at: [8, 200]}
      tower_rent: {enemy: leviathan_rent, at: [-52, -132]}
      tower_breach: {enemy: leviathan_breach, at: [62, -140]}
      funnel_breach: {enemy: leviathan_breach, at: [-30, 112]}
      port_catapult: {enemy: leviathan_port_catapult, at: [-58, 628]}
      starboard_catapult: {enemy: leviathan_starboard_catapult, at: [58, 628]}
      port_aft_flak: {enemy: leviathan_flak, at: [-74, 424]}
      starboard_aft_flak: {enemy: leviathan_flak, at: [74, 424]}
      aft_battery: {enemy: leviathan_aft_battery, at: [0, 466]}
      port_silo: {enemy: leviathan_silo, at: [-78, 306]}
      starboard_silo: {enemy: leviathan_silo, at: [78, 306]}
      port_turret: {enemy: leviathan_turret, at: [-80, 212]}
      starboard_turret: {enemy: leviathan_turret, at: [80, 212]}
      port_flak: {enemy: leviathan_flak, at: [-92, 136]}
      starboard_flak: {enemy: leviathan_flak, at: [92, 136]}
      port_aft_coil: {enemy: leviathan_coil, at: [-72, 54]}
      starboard_aft_coil: {enemy: leviathan_coil, at: [72, 54]}
      port_fore_coil: {enemy: leviathan_coil, at: [-72, -54]}
      starboard_fore_coil: {enemy: leviathan_coil, at: [72, -54]}
      port_fore_turret: {enemy: leviathan_turret, at: [-66, -398]}
      starboard_fore_turret: {enemy: leviathan_turret, at: [66, -398]}
      port_fore_flak: {enemy: leviathan_flak, at: [-42, -526]}
      starboard_fore_flak: {enemy: leviathan_flak, at: [42, -526]}
      first_battery: {enemy: leviathan_battery, at: [0, -462]}
      second_battery: {enemy: leviathan_battery, at: [0, -346]}
      core: {enemy: leviathan_core, at: [0, 0]} # last, since parts blow up in this order when the hull dies
    # Each section lasts until its main guns are gone, or its time is up. The hull is armoured until the engine opens.
    moods:
      arrive: {for: 3, next: stern, speed: 130, glide: {to: [240, -320]}, armoured: true, sound: siren}
      stern:
        for: 15
        exit: {parts_lost: [port_catapult, starboard_catapult, aft_battery]}
        next: to_waist
        speed: 22
        glide: {to: [215..265, -325..-310], every: 3}
        armoured: true
      to_waist: {for: 2.2, next: waist, speed: 135, glide: {to: [240, -20]}, armoured: true, sound: boss_phase}
      waist:
        for: 15
        exit: {parts_lost: [port_silo, starboard_silo, port_turret, starboard_turret]}
        next: to_bow
        speed: 22
        glide: {to: [215..265, -30..-15], every: 3}
        armoured: true
      to_bow: {for: 3.7, next: bow, speed: 190, glide: {to: [240, 680]}, armoured: true, sound: boss_phase}
      bow:
        for: 16
        exit: {parts_lost: [first_battery, second_battery]}
        next: fall_back
        speed: 22
        glide: {to: [215..265, 675..690], every: 3}
        armoured: true
      fall_back: {for: 2.2, next: engine, speed: 225, glide: {to: [240, 190]}, armoured: true, sound: boss_phase}
      engine:
        exit: {health_below: 0.48}
        next: fury
        speed: 30
        glide: {to: [200..280, 180..205], every: 3}
        guns: [{pattern: leviathan_cyclone, first: 1, every: 4, warn: 1}]
      fury:
        sound: boss_phase
        speed: 46
        glide: {to: [190..290, 180..215], every: 2.4}
        guns:
          - {pattern: leviathan_downpour, first: 0.7, every: 4.4, warn: 0.7}
          - {pattern: leviathan_thunder, first: 3.2, every: 4.4, warn: 0.6, sound: thunder}
