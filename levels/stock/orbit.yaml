# The orbital fleet: craft that warp, debris that splits, and the Ark, which launches fighters.
paths:
  scramjet_pass: {points: [[0, 120], [30, 330], [150, 760]], curve: smooth}
  shrike_sortie: {points: [[0, 150], [26, 250], [110, 300], [190, 250], [260, 90]], curve: smooth}
  shrike_scissors: {points: [[0, 140], [-40, 250], [-160, 400], [-230, 640]], curve: smooth}
  shrike_flank: {points: [[130, 50], [290, 60], [400, -10], [400, -110], [280, -130], [-40, -40]], curve: smooth}
  scramjet_slash: [[100, 42]]
  asteroid_drift: [[14, 100]]
  asteroid_spall: [[52, 100]]

patterns:
  # Two arms of bullets that open like a pair of pincers, then close on where the player was.
  phantom_pincer:
    - repeat:
        times: {easy: 2, normal: 3, hard: 4, insane: 5}
        do:
          - fire: {offset: -42, speed: 165, bullet: oval, then: [turn: {by: 66, over: 1.3}]}
          - fire: {offset: 42, speed: 165, bullet: oval, then: [turn: {by: -66, over: 1.3}]}
          - wait: 0.1
    - fire: {count: {easy: 0, normal: 1, hard: 3}, spread: 20, speed: 170}

  # A cross of rays that turns a little between pulses.
  satellite_cross:
    - fire: {ring: {easy: 4, normal: 6, hard: 8, insane: 10}, speed: 150, bullet: needle}
    - repeat:
        times: {easy: 2, normal: 4}
        do:
          - wait: 0.13
          - fire: {aim: previous, offset: 5, ring: {easy: 4, normal: 6, hard: 8, insane: 10}, speed: 150, bullet: needle}

  # Left hanging in the scramjet's wake, they gather speed toward the player.
  scramjet_wake:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire: {speed: 30, bullet: oval, then: [accelerate: {to: 215, over: 1.1}]}
          - wait: 0.16

  sky_mine_burst:
    - fire: {ring: {easy: 6, normal: 10, hard: 14, insane: 18}, speed: 115, bullet: star}

  orbit_rail_shot:
    - fire: {aim: heading, speed: 170, bullet: needle, count: {normal: 1, hard: 3}, spread: 26}
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {aim: heading, faster: 30, bullet: needle}

  # A fan that sweeps one way, as if from a row of gun ports, and then back.
  dirigible_broadside:
    - fire: {aim: 140, count: {easy: 2, normal: 3, hard: 4, insane: 5}, spread: 60, speed: 145}
    - repeat:
        times: 7
        do:
          - wait: 0.13
          - fire: {aim: previous, offset: 11, count: {easy: 2, normal: 3, hard: 4, insane: 5}, spread: 60, speed: 145}
    - repeat:
        times: 7
        do:
          - wait: 0.13
          - fire: {aim: previous, offset: -11, count: {easy: 2, normal: 3, hard: 4, insane: 5}, spread: 60, speed: 145}

  # The arms of a hurricane.
  dirigible_cyclone:
    - fire: {aim: 180, ring: {easy: 4, normal: 5, hard: 7, insane: 9}, speed: 130, bullet: oval}
    - repeat:
        times: 11
        do:
          - wait: 0.17
          - fire:
              aim: previous
              offset: -8
              ring: {easy: 4, normal: 5, hard: 7, insane: 9}
              speed: 130
              bullet: oval
              then: [turn: {by: 40, over: 2}]

  # A spear at the player, with a bow wave that spreads from it.
  ark_lance:
    - fire: {speed: 220, bullet: needle}
    - repeat:
        times: 7
        do:
          - wait: 0.04
          - fire: {aim: previous, faster: 16, bullet: needle}
    - repeat:
        times: {easy: 1, normal: 3}
        do:
          - fire: {count: {easy: 6, normal: 10, hard: 12, insane: 16}, spread: 140, speed: 140}
          - wait: 0.2

  # Shells that fly out wide, stop, and fall as a curtain.
  ark_curtain:
    - fire:
        aim: 180
        count: {easy: 6, normal: 9, hard: 11, insane: 14}
        spread: 150
        speed: 250
        bullet: star
        then:
          - accelerate: {to: 10, over: 1.2}
          - wait: 1.3
          - fire: {aim: 180, speed: 120, bullet: oval}
          - fire: {aim: 180, speed: 145, bullet: oval}
          - split: {aim: 180, speed: 170, bullet: oval}

  # Two wheels that turn opposite ways and weave a lattice.
  ark_orbits:
    - repeat:
        times: {easy: 3, normal: 4, hard: 5}
        do:
          - fire:
              aim: 180
              ring: {easy: 7, normal: 11, hard: 13, insane: 16}
              speed: 130
              then: [turn: {by: 70, over: 2.4}]
          - fire:
              aim: 180
              ring: {easy: 7, normal: 11, hard: 13, insane: 16}
              speed: 130
              bullet: oval
              then: [turn: {by: -70, over: 2.4}]
          - wait: 0.42

  # Feathers that spread into a pair of wings, hang, and all turn on the player.
  seraph_wings:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire:
              aim: 0
              count: {easy: 8, normal: 12, hard: 16}
              spread: 250
              speed: 230
              bullet: needle
              then:
                - accelerate: {to: 20, over: 0.8}
                - wait: 0.8
                - turn: {to: player, over: 0.25}
                - accelerate: {to: 210, over: 1}
          - wait: 0.35

  seraph_halo:
    - repeat:
        times: 2
        do:
          - fire: {ring: {easy: 12, normal: 20, hard: 26, insane: 32}, speed: 150, bullet: star}
          - wait: 0.22
          - fire: {aim: previous, offset: 9, ring: {easy: 0, normal: 20, hard: 26, insane: 32}, speed: 120}
          - wait: 0.22

enemies:
  # ---- Aircraft ----
  scramjet:
    sprite: scramjet
    radius: 18
    health: 8
    score: 350
    speed: 320
    path: scramjet_pass
    guns: [{pattern: scramjet_wake, first: 0.25..0.4}]

  shrike:
    sprite: shrike
    radius: 17
    health: 6
    score: 250
    speed: 205
    path: shrike_sortie
    guns: [{pattern: aimed, first: 0.4..1.1, every: 1.5}]

  # It warps in almost as soon as it is seen, so that it seems to come from nowhere.
  phantom:
    sprite: phantom
    radius: 22
    health: 38
    score: 1200
    face: down
    leave: 9
    moods:
      vanish: {for: 0.8, next: strike, warp: {distance: 290..390, fade: 0.3}}
      strike:
        for: 1.7
        next: vanish
        hold: screen
        sprite: phantom_open
        guns: [{pattern: phantom_pincer, first: 0.45, warn: 0.45, at: [0, 12]}]

  # Its shield turns shots until it has unfolded.
  satellite:
    sprite: satellite
    radius: 20
    span: 12
    health: 56
    score: 1500
    face: down
    speed: 135
    path: straight
    moods:
      fall: {for: 0.8, next: unfold, armoured: true}
      unfold:
        sprite: satellite_open
        sound: unfold
        speed: 36
        guns: [{pattern: satellite_cross, first: 0.6, every: 2.3, warn: 0.5}]

  sky_mine:
    sprite: sky_mine
    radius: 17
    health: 16
    score: 300
    speed: 80
    face: down
    leave: 8
    steer: {chase: 1, avoid_enemies: 3, sensor: 60, agility: 90}
    guns: [{pattern: sky_mine_burst, first: 1.7, every: 2.6, warn: 0.7}]

  # ---- Debris: each piece releases smaller ones, and every second of those is mirrored ----
  asteroid_small: {sprite: asteroid_small, radius: 12, health: 4, score: 100, speed: 130..190, path: asteroid_spall}
  asteroid_medium:
    like: asteroid_small
    sprite: asteroid_medium
    radius: 19
    health: 20
    score: 300
    speed: 95..135
    releases: [asteroid_small, asteroid_small]
  asteroid:
    sprite: asteroid
    radius: 30
    health: 80
    score: 800
    speed: 90..115
    path: asteroid_drift
    drops: [medal]
    releases: [asteroid_medium, asteroid_medium]

  wreckage_shard: {like: asteroid_small, sprite: wreckage_shard, speed: 110..230}
  wreckage:
    like: asteroid
    sprite: wreckage
    radius: 25
    health: 60
    releases: [wreckage_shard, wreckage_shard, wreckage_shard, wreckage_shard]

  # With no radius this is only a picture. It moves over the ground, and so seems nearer.
  orbit_derelict: {sprite: orbit_derelict, layer: ground, radius: 0, length: 330, face: down, speed: 55, path: straight}

  # ---- On the peaks and the stations ----
  orbit_sentinel:
    sprite: orbit_sentinel
    wreck: orbit_sentinel_wreck
    layer: ground
    radius: 21
    health: 56
    score: 900
    turret: {sprite: orbit_rail_gun, turn: 150}
    drops: [medal]
    guns: [{pattern: orbit_rail_shot, first: 0.7..1.1, every: 1.9, barrel: 25, sound: beam_shot}]

  orbit_gun_car:
    like: orbit_sentinel
    sprite: orbit_gun_car
    wreck: orbit_gun_car_wreck
    radius: 18
    health: 26
    speed: 60
    path: straight

  fuel_sphere:
    {sprite: fuel_sphere, wreck: fuel_sphere_wreck, layer: ground, radius: 23, health: 12, score: 400, drops: [medal]}

  # ---- The dirigible ----
  dirigible_fan: {sprite: dirigible_fan, wreck: dirigible_fan_wreck, radius: 20, health: 90, score: 2000, drops: [medal]}

  dirigible_gun:
    sprite: orbit_rail_gun
    wreck: ark_turret_wreck
    radius: 15
    health: 120
    score: 2500
    face: player
    guns: [{pattern: orbit_rail_shot, first: 1.4..2.4, every: 2.4, barrel: 25, sound: beam_shot}]

  dirigible:
    sprite: dirigible
    radius: 40
    length: 290
    health: 1000
    score: 20000
    face: down
    leave: 22
    death: 1.6
    drops: [blast]
    parts:
      fore_gun: {enemy: dirigible_gun, at: [0, 58]}
      aft_gun: {enemy: dirigible_gun, at: [0, -52]}
      left_fore_fan: {enemy: dirigible_fan, at: [-82, 46]}
      right_fore_fan: {enemy: dirigible_fan, at: [82, 46]}
      left_aft_fan: {enemy: dirigible_fan, at: [-90, -40]}
      right_aft_fan: {enemy: dirigible_fan, at: [90, -40]}
    moods:
      arrive: {for: 2.4, next: cruise, speed: 90, glide: [240, 160], armoured: true, sound: siren}
      cruise:
        exit: {health_below: 0.55}
        next: burn
        speed: 50
        glide: {to: [160..320, 150..175], every: 3}
        guns:
          - {pattern: dirigible_broadside, first: 0.6, every: 4.4, warn: 0.6, at: [0, 126]}
          - {launch: sky_mine, first: 1.5, every: 4, at: [-55, 20], sound: launch}
          - {launch: sky_mine, first: 3.5, every: 4, at: [55, 20], sound: launch}
      burn:
        sprite: dirigible_damaged
        sound: boss_phase
        speed: 70
        glide: {to: [140..340, 150..200], every: 2.4}
        guns:
          - {pattern: dirigible_cyclone, first: 0.8, every: 3.8, warn: 0.7}
          - {pattern: three_way, first: 3, every: 3.8, at: [0, 126]}

  # ---- The Ark. Each part wakes in the hull's mood of the same name, and is armoured until then. ----
  ark_bow_turret:
    sprite: ark_turret
    wreck: ark_turret_wreck
    radius: 20
    health: 170
    score: 4000
    face: player
    drops: [medal]
    moods:
      arrive: {armoured: true}
      bow: {guns: [{pattern: orbit_rail_shot, first: 0.6..1.8, every: 2.2..2.8, barrel: 33, sound: beam_shot}]}
      core: {} # by now it is behind the player, and holds its fire

  ark_deck_turret:
    like: ark_bow_turret
    moods:
      arrive: {armoured: true}
      decks: {guns: [{pattern: burst, first: 1.5..2.5, every: 2.4..3, barrel: 33, sound: enemy_cannon}]}
      core: {}

  ark_lance:
    sprite: ark_lance
    wreck: ark_lance_wreck
    radius: 26
    health: 620
    score: 10000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      bow: {guns: [{pattern: ark_lance, first: 0.9, every: 2.7, warn: 0.9, at: [0, 44], sound: heavy_cannon}]}
      decks: {}

  ark_hangar:
    sprite: ark_hangar
    wreck: ark_hangar_wreck
    radius: 30
    health: 350
    score: 10000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      decks:
        guns:
          - {launch: shrike, first: 0.6, every: 1.6, at: [0, 26], sound: launch}
          - {launch: shrike, first: 1, every: 1.6, at: [0, 26], mirror: true, sound: launch}
      core: {guns: [{launch: shrike, first: 2, every: 4, at: [0, 26], sound: launch}]}

  ark_silo:
    sprite: ark_silo
    wreck: ark_silo_wreck
    radius: 20
    health: 200
    score: 5000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      core: {guns: [{launch: sky_mine, first: 2..4, every: 5.5, sound: launch}]}

  ark_engine:
    sprite: ark_engine
    wreck: ark_engine_wreck
    radius: 24
    health: 240
    score: 8000
    drops: [medal]
    guns: [{pattern: three_way, first: 2..3.5, every: 4, at: [0, 44]}]

  # Every part blows up with its hull. This one is its own wreck, so it stays in sight until it wakes as the Seraph.
  ark_heart: {sprite: seraph_folded, wreck: seraph_folded, radius: 0}

  # It is longer than the screen, and comes down it a phase at a time. On the ground layer, the player can fly over it.
  ark:
    boss: true
    title: Ark
    sprite: ark
    layer: ground
    radius: 44
    length: 800
    health: 950
    score: 150000
    face: down
    leave: 100
    death: 3
    releases: [seraph, wreckage, wreckage]
    parts:
      heart: {enemy: ark_heart, at: [0, 0]}
      lance: {enemy: ark_lance, at: [0, 322]}
      left_bow_turret: {enemy: ark_bow_turret, at: [-142, 268]}
      right_bow_turret: {enemy: ark_bow_turret, at: [142, 268]}
      spine_turret: {enemy: ark_deck_turret, at: [0, 228]}
      left_deck_turret: {enemy: ark_deck_turret, at: [-146, 160]}
      right_deck_turret: {enemy: ark_deck_turret, at: [146, 160]}
      left_hangar: {enemy: ark_hangar, at: [-86, 128]}
      right_hangar: {enemy: ark_hangar, at: [86, 128]}
      left_silo: {enemy: ark_silo, at: [-128, 26]}
      right_silo: {enemy: ark_silo, at: [128, 26]}
      left_engine: {enemy: ark_engine, at: [-72, -92]}
      right_engine: {enemy: ark_engine, at: [72, -92]}
    moods:
      arrive: {for: 2.6, next: bow, speed: 110, glide: {to: [240, -130]}, armoured: true}
      bow:
        for: 14
        exit: {parts_lost: [lance]}
        next: decks
        armoured: true
        speed: 36
        glide: {to: [200..280, -135..-115], every: 3}
      decks:
        for: 17
        exit: {parts_lost: [left_hangar, right_hangar]}
        next: core
        armoured: true
        sound: siren
        speed: 70
        glide: {to: [210..270, 30..45], every: 3.5}
        guns: [{pattern: ark_curtain, first: 2.6, every: 3.8, warn: 0.7, at: [0, 116]}]
      core:
        sprite: ark_damaged
        sound: boss_phase
        speed: 70
        glide: {to: [200..280, 190..205], every: 3}
        guns:
          - {pattern: ark_orbits, first: 2, every: 4.2, warn: 0.8}
          - {pattern: needles, first: 4.6, every: 4.2}

  # What is left when the Ark breaks up. It warps between attacks, and glides in from wherever that leaves it.
  seraph:
    boss: true
    title: Seraph
    sprite: seraph
    damaged: seraph_damaged
    radius: 32
    span: 14
    health: 900
    score: 150000
    face: down
    leave: 45
    death: 2.6
    moods:
      wake: {for: 1, next: unfold, sprite: seraph_folded, hold: screen, armoured: true}
      unfold: {for: 0.8, next: wings, warp: {distance: 290..330}, sound: unfold}
      wings:
        for: 2.4
        next: jump
        speed: 110
        glide: {to: [160..320, 170..200]}
        guns: [{pattern: seraph_wings, first: 0.5, warn: 0.5}]
      jump: {for: 0.8, next: pincers, warp: {distance: 270..330}}
      pincers:
        for: 2.6
        next: wings
        exit: {health_below: 0.5}
        exit_to: fury
        speed: 110
        glide: {to: [160..320, 170..200]}
        guns: [{pattern: phantom_pincer, first: 0.5, every: 1.1, warn: 0.4}]
      fury: {for: 0.8, next: halo, warp: {distance: 290..340}, sound: boss_phase}
      halo:
        for: 3
        next: fury_jump
        speed: 110
        glide: {to: [140..340, 170..200]}
        guns:
          - {pattern: seraph_halo, first: 0.6, warn: 0.6}
          - {pattern: seraph_wings, first: 2, warn: 0.5}
      fury_jump: {for: 0.8, next: halo, warp: {distance: 290..340}}
