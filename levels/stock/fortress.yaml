# The enemies of the fortress, and the three forms of the last boss.
paths:
  sentinel_pounce: {points: [[0, 150], [30, 250], [130, 270], [220, 180], [260, -60]], curve: smooth}
  sentinel_cross: {points: [[20, 120], [130, 240], [300, 330], [560, 380]], curve: smooth}
  sentinel_flank: {points: [[160, 20], [300, -40], [330, -140], [220, -170], [-40, -120]], curve: smooth} # from the side
  sentinel_sortie: {points: [[0, 90], [-30, 190], [-130, 250], [-420, 220]], curve: smooth}

patterns:
  sentinel_trident:
    - fire: {speed: 215, bullet: needle}
    - fire: {count: {easy: 0, normal: 2, insane: 4}, spread: {normal: 22, insane: 40}, speed: 180, bullet: needle}

  # Two strands that part and cross again.
  spider_silk:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3, insane: 4}
        do:
          - fire: {offset: 24, speed: 150, bullet: small, then: [turn: {by: -44, over: 1.3}]}
          - fire: {offset: -24, speed: 150, bullet: small, then: [turn: {by: 44, over: 1.3}]}
          - wait: 0.13

  pop_turret_crown:
    - fire: {ring: {easy: 6, hard: 12}, speed: 140}
    - wait: 0.18
    - fire: {offset: 30, ring: {easy: 0, normal: 6, insane: 12}, speed: 120}

  shield_drone_fan:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {count: {easy: 3, normal: 5, hard: 7}, spread: 60, speed: 165, bullet: oval}
          - wait: 0.22

  # Each shot is faster than the last, which bends the row into a blade.
  reaper_left_sweep:
    - fire: {offset: -44, speed: 105, bullet: needle}
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - wait: 0.04
          - fire: {aim: previous, offset: {easy: 20, normal: 13, hard: 10}, faster: 12, bullet: needle}
  reaper_right_sweep:
    - fire: {offset: 44, speed: 105, bullet: needle}
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - wait: 0.04
          - fire: {aim: previous, offset: {easy: -20, normal: -13, hard: -10}, faster: 12, bullet: needle}

  reactor_pulse:
    - fire: {ring: {easy: 7, normal: 11, hard: 15, insane: 19}, speed: 60, bullet: star,
             then: [accelerate: {to: 140, over: 1.5}]}

  # Rows of bars, which fan out and then fall straight.
  gatekeeper_portcullis:
    - repeat:
        times: {easy: 2, normal: 4, hard: 5}
        do:
          - fire:
              aim: 180
              count: {easy: 6, normal: 8, insane: 12}
              spread: 160
              speed: 230
              bullet: oval
              then: [wait: 0.55, turn: {to: 180, over: 0.4}, accelerate: {to: 160, over: 0.4}]
          - wait: 0.14

  gatekeeper_horns:
    - repeat:
        times: {easy: 1, normal: 2, hard: 4}
        do:
          - fire: {count: {easy: 4, normal: 6, insane: 8}, spread: 100, speed: 145}
          - wait: 0.26
          - fire: {count: {easy: 3, normal: 5, insane: 7}, spread: 80, speed: 145}
          - wait: 0.26

  # ---- The Citadel: straight lines and heavy shells ----
  citadel_barrage:
    - fire: {aim: 180, speed: 150, bullet: orb}
    - repeat:
        times: {easy: 1, normal: 3, hard: 4}
        do:
          - wait: 0.12
          - fire: {aim: 180, count: {normal: 2, insane: 4}, spread: 36, speed: 170, bullet: shell}

  citadel_battlements:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire: {aim: 180, count: {easy: 8, normal: 12, insane: 16}, spread: 154, speed: 135}
          - fire: {aim: 180, count: {normal: 0, hard: 12, insane: 16}, spread: 154, speed: 122}
          - wait: 0.55
          - fire: {aim: 180, count: {easy: 7, normal: 11, insane: 15}, spread: 140, speed: 135}
          - fire: {aim: 180, count: {normal: 0, hard: 11, insane: 15}, spread: 140, speed: 122}
          - wait: 0.55

  # Spokes of needles, each volley turned a little from the last.
  citadel_searchlights:
    - fire: {ring: {easy: 6, normal: 10, hard: 12, insane: 14}, speed: 170, bullet: needle}
    - repeat:
        times: 5
        do:
          - repeat:
              times: {easy: 1, normal: 2, insane: 3}
              do:
                - wait: 0.08
                - fire: {aim: previous, ring: {easy: 6, normal: 10, hard: 12, insane: 14}, speed: 170, bullet: needle}
          - wait: 0.3
          - fire: {aim: previous, offset: 13, ring: {easy: 6, normal: 10, hard: 12, insane: 14}, speed: 170,
                   bullet: needle}

  # ---- The Tempest: everything curves, as in a wind ----
  tempest_feathers:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire:
              aim: 180
              count: {easy: 4, normal: 6, hard: 8}
              spread: 130
              speed: 190
              bullet: needle
              then: [accelerate: {to: 40, over: 0.5}, wait: 0.6, accelerate: {to: 200, over: 1.1}]
          - wait: 0.2

  tempest_gale_left:
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - fire: {aim: 150, count: {easy: 3, normal: 4, insane: 6}, spread: 96, speed: 160, bullet: oval,
                   then: [turn: {by: 62, over: 2}]}
          - wait: 0.15
  tempest_gale_right:
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - fire: {aim: 210, count: {easy: 3, normal: 4, insane: 6}, spread: 96, speed: 160, bullet: oval,
                   then: [turn: {by: -62, over: 2}]}
          - wait: 0.15

  # An arrowhead: each pair is wider and slower than the one before.
  tempest_beak:
    - fire: {speed: 250, bullet: shell}
    - fire: {count: 2, spread: 7, speed: 232, bullet: shell}
    - fire: {count: {easy: 0, normal: 2}, spread: 14, speed: 214, bullet: shell}
    - fire: {count: {normal: 0, hard: 2}, spread: 21, speed: 196, bullet: shell}

  tempest_cyclone:
    - fire: {ring: {easy: 3, normal: 5, hard: 6, insane: 8}, speed: 150}
    - repeat:
        times: 15
        do:
          - wait: 0.13
          - fire: {aim: previous, offset: -15, ring: {easy: 3, normal: 5, hard: 6, insane: 8}, speed: 150,
                   then: [turn: {by: 70, over: 2}]}

  # ---- The Eye: flowers ----
  # One volley whose speed rises and falls round the circle, so that it opens as six petals.
  eye_rose:
    - fire: {offset: 30, ring: 6, speed: 92, bullet: star}
    - repeat:
        times: {easy: 2, normal: 4, insane: 6}
        do:
          - fire: {aim: previous, offset: {easy: 15, normal: 7.5, insane: 5}, ring: 6,
                   faster: {easy: 26, normal: 13, insane: 9}}
    - repeat:
        times: {easy: 1, normal: 3, insane: 5}
        do:
          - fire: {aim: previous, offset: {easy: 15, normal: 7.5, insane: 5}, ring: 6,
                   faster: {easy: -26, normal: -13, insane: -9}}

  # A ring stops, and each of its stars becomes two needles that weave outwards.
  eye_iris:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire:
              ring: {easy: 12, normal: 18, insane: 24}
              speed: 250
              bullet: star
              then:
                - accelerate: {to: 0, over: 0.8}
                - wait: 0.9
                - split: {count: 2, spread: 84, speed: 125, bullet: needle}
          - wait: 0.3

  # Two spirals that turn against each other.
  eye_lace_left:
    - fire: {aim: 180, ring: {easy: 4, normal: 6, hard: 7, insane: 9}, speed: 120, bullet: oval}
    - repeat:
        times: 13
        do:
          - wait: 0.22
          - fire: {aim: previous, offset: 8, ring: {easy: 4, normal: 6, hard: 7, insane: 9}, speed: 120, bullet: oval}
  eye_lace_right:
    - fire: {aim: 180, ring: {easy: 4, normal: 6, hard: 7, insane: 9}, speed: 120}
    - repeat:
        times: 13
        do:
          - wait: 0.22
          - fire: {aim: previous, offset: -8, ring: {easy: 4, normal: 6, hard: 7, insane: 9}, speed: 120}

  # Seeds at the golden angle, which arrange themselves as a sunflower's do.
  eye_sunflower:
    - fire: {speed: 105}
    - repeat:
        times: {easy: 40, normal: 80, insane: 75}
        do:
          - wait: {easy: 0.1, normal: 0.05, hard: 0.04, insane: 0.033}
          - fire: {aim: previous, offset: 137.5, speed: 105}
          - fire: {aim: previous, offset: 137.5, speed: 105}
          - fire: {aim: previous, offset: 137.5, speed: 105, bullet: star}

enemies:
  sentinel:
    sprite: sentinel
    radius: 20
    health: 5
    score: 500
    speed: 215
    path: sentinel_pounce
    guns: [{pattern: sentinel_trident, first: 0.45..0.9, barrel: 24}]

  # Stalks the player and sidesteps shots.
  sentinel_hunter:
    sprite: sentinel
    radius: 20
    health: 6
    score: 800
    speed: 150
    leave: 6
    steer: {chase: 2, avoid_shots: 6, avoid_enemies: 9, sensor: 130, threshold: 0.5, agility: 120, idle: wander}
    guns: [{pattern: aimed, first: 0.7..1.2, barrel: 24}]

  # It can be hurt only while its shields are apart.
  shield_drone:
    sprite: shield_drone
    radius: 25
    health: 34
    score: 1200
    speed: 140
    face: down
    leave: 8
    glide: {to: [70..410, 100..220], every: 3}
    moods:
      guard: {for: 1.1, next: fire, armoured: true}
      fire:
        for: 1.8
        next: guard
        sprite: shield_drone_open
        guns: [{pattern: shield_drone_fan, first: 0.35, warn: 0.35, barrel: 20}]

  reaper:
    sprite: reaper
    radius: 28
    health: 110
    score: 2500
    speed: 150
    face: down
    leave: 11
    drops: [medal]
    moods:
      loom: {for: 0.4, next: stalk, path: straight, armoured: true}
      stalk: {for: 0.8, next: strike, armoured: true, warp: {distance: 240..320}}
      strike:
        for: 1.7
        next: stalk
        hold: screen
        sprite: reaper_striking
        guns:
          - {pattern: reaper_left_sweep, first: 0.45, warn: 0.45, at: [-28, 36]}
          - {pattern: reaper_right_sweep, first: 0.75, warn: 0.45, at: [28, 36]}

  spider:
    sprite: spider
    wreck: spider_wreck
    layer: ground
    radius: 22
    health: 26
    score: 700
    speed: 55
    patrol: {start: down}
    drops: [medal]
    guns: [{pattern: spider_silk, first: 0.7..1.2, every: 2.4, barrel: 18}]

  # A sleeper: safe under its hatch until a player comes near.
  pop_turret:
    sprite: pop_turret
    wreck: pop_turret_wreck
    layer: ground
    radius: 21
    health: 18
    score: 600
    drops: [medal]
    moods:
      shut: {for: 0.3, when: {player_within: 470}, next: risen, armoured: true}
      risen: {sprite: pop_turret_rising, sound: unfold, guns: [{pattern: pop_turret_crown, first: 0.5, every: 2.2}]}

  reactor:
    sprite: reactor
    wreck: reactor_wreck
    layer: ground
    radius: 28
    health: 110
    score: 3000
    death: 0.6
    drops: [medal, medal]
    guns: [{pattern: reactor_pulse, first: 0.7, every: 2.6, warn: 0.6}]

  gatekeeper_shield:
    sprite: gatekeeper_shield
    wreck: gatekeeper_shield_wreck
    radius: 28
    health: 260
    score: 5000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      bar: {guns: [{pattern: three_way, first: 1..2, every: 2.4, at: [0, 52]}]}

  gatekeeper:
    sprite: gatekeeper
    damaged: gatekeeper_damaged
    radius: 40
    health: 850
    score: 30000
    face: down
    length: 170
    leave: 16
    death: 1.4
    drops: [blast]
    parts:
      left_shield: {enemy: gatekeeper_shield, at: [-78, 18]}
      right_shield: {enemy: gatekeeper_shield, at: [78, 18]}
    moods:
      arrive: {for: 1.6, next: bar, speed: 150, glide: [240, 140], armoured: true, sound: siren}
      bar:
        exit: {health_below: 0.5, parts_lost: all}
        next: gore
        speed: 50
        glide: {to: [200..280, 130..150], every: 2}
        guns: [{pattern: gatekeeper_portcullis, first: 0.7, every: 2.8, warn: 0.6, sound: heavy_cannon}]
      gore:
        sound: boss_phase
        speed: 120
        glide: {to: [130..350, 130..200], every: 1.8}
        guns: [{pattern: gatekeeper_horns, first: 0.9, every: 3, warn: 0.6, at: [0, 66]}]

  # ---- The last boss. Each form `releases` the next where it blows up. ----
  citadel_turret:
    sprite: citadel_turret
    wreck: citadel_turret_wreck
    radius: 18
    health: 90
    score: 4000
    face: player
    drops: [medal]
    moods:
      arrive: {armoured: true}
      siege: {guns: [{pattern: twin_shells, first: 0.6..3, every: 3..4, barrel: 28, sound: enemy_cannon}]}

  citadel_cannon:
    sprite: citadel_cannon
    wreck: citadel_cannon_wreck
    radius: 24
    health: 240
    score: 8000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      siege: {guns: [{pattern: citadel_barrage, first: 3, every: 5.4, warn: 0.9, at: [0, 80], sound: heavy_cannon}]}

  # A gun with `launch` fires an enemy. The right hangar mirrors its fighters' path.
  citadel_hangar:
    sprite: citadel_hangar
    wreck: citadel_hangar_wreck
    radius: 26
    health: 110
    score: 6000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      siege: {guns: [{launch: citadel_guard, first: 2, every: 6, at: [0, 14], sound: launch}]}
  citadel_right_hangar:
    like: citadel_hangar
    moods:
      arrive: {armoured: true}
      siege: {guns: [{launch: citadel_guard, mirror: true, first: 5, every: 6, at: [0, 14], sound: launch}]}
  citadel_guard: {like: sentinel, speed: 170, path: sentinel_sortie}

  citadel_mask:
    sprite: citadel_mask
    wreck: citadel_mask_open # so that the Eye stares out until the hull is gone
    radius: 0
    moods:
      arrive: {}
      waking: {sprite: citadel_mask_open}

  citadel:
    boss: true
    title: Citadel
    music: last_boss
    sprite: citadel
    radius: 44
    length: 316
    health: 1450
    score: 150000
    face: down
    leave: 100
    death: 2.6
    drops: [vulcan]
    releases: [tempest]
    parts:
      mask: {enemy: citadel_mask}
      left_hangar: {enemy: citadel_hangar, at: [-104, -58]}
      right_hangar: {enemy: citadel_right_hangar, at: [104, -58]}
      left_cannon: {enemy: citadel_cannon, at: [-126, 36]}
      right_cannon: {enemy: citadel_cannon, at: [126, 36]}
      left_turret: {enemy: citadel_turret, at: [-66, 56]}
      right_turret: {enemy: citadel_turret, at: [66, 56]}
      left_outwork: {enemy: citadel_turret, at: [-190, -18]}
      right_outwork: {enemy: citadel_turret, at: [190, -18]}
    moods:
      arrive: {for: 3.2, next: siege, speed: 115, glide: [240, 185], armoured: true}
      siege:
        exit: {health_below: 0.66, parts_lost: [left_cannon, right_cannon]}
        next: waking
        speed: 22
        glide: {to: [220..260, 178..192], every: 3}
        guns: [{pattern: citadel_battlements, first: 0.7, every: 5.4, warn: 0.7, at: [0, 60]}]
      waking:
        exit: {health_below: 0.3}
        next: burning
        sound: boss_phase
        speed: 30
        glide: {to: [205..275, 175..195], every: 3}
        guns: [{pattern: citadel_searchlights, first: 1.3, every: 3.8, warn: 0.9, sound: beam_shot}]
      burning:
        sprite: citadel_wrecked
        sound: boss_phase
        speed: 40
        glide: {to: [190..290, 175..200], every: 2.5}
        guns:
          - {pattern: citadel_battlements, first: 1, every: 3.6, warn: 0.7}
          - {pattern: flak_burst, first: 2.2, every: 3.6, at: [-24, 134]}
          - {pattern: flak_burst, first: 3, every: 3.6, at: [24, 134]}

  tempest_left_wing:
    sprite: tempest_left_wing
    wreck: tempest_left_wing_wreck
    radius: 32
    span: 16
    health: 560
    score: 15000
    drops: [medal, medal]
    guns: [{pattern: tempest_feathers, first: 2.4, every: 3.4, warn: 0.5}]
  tempest_right_wing:
    like: tempest_left_wing
    sprite: tempest_right_wing
    wreck: tempest_right_wing_wreck
    guns: [{pattern: tempest_feathers, first: 4.1, every: 3.4, warn: 0.5}]

  tempest:
    boss: true
    title: Tempest
    music: last_boss
    sprite: tempest
    damaged: tempest_damaged
    radius: 36
    length: 256
    health: 1500
    score: 200000
    face: down
    leave: 100
    death: 2.2
    drops: [full_power]
    releases: [eye]
    parts:
      left_wing: {enemy: tempest_left_wing, at: [-112, 14]}
      right_wing: {enemy: tempest_right_wing, at: [112, 14]}
    moods:
      arrive: {for: 1.8, next: soar, speed: 40, glide: [240, 165], armoured: true, sound: unfold}
      soar:
        for: 4.4
        next: stoop
        exit: {health_below: 0.4}
        exit_to: storm
        speed: 90
        glide: {to: [160..320, 150..185], every: 2.2}
        guns:
          - {pattern: tempest_gale_left, first: 0.7, warn: 0.6, at: [-42, 60]}
          - {pattern: tempest_gale_right, first: 2.5, warn: 0.6, at: [42, 60]}
      stoop:
        for: 2.4
        next: soar
        sound: bat_swoop
        swoop: {depth: 130, sideways: 80}
        guns: [{pattern: tempest_beak, first: 0.5, every: 1.3, warn: 0.4, at: [0, 100]}]
      storm:
        sound: boss_phase
        speed: 130
        glide: {to: [130..350, 150..200], every: 2.2}
        guns:
          - {pattern: tempest_cyclone, first: 1, every: 3.4, warn: 0.8, sound: thunder}
          - {pattern: tempest_beak, first: 3.4, every: 3.4, warn: 0.4, at: [0, 100]}

  eye_moon:
    sprite: eye_moon
    wreck: eye_moon_wreck
    radius: 15
    health: 90
    score: 5000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      rose: {guns: [{pattern: potshot, first: 1..5, every: 4..6}]}

  # The hull is the halo, which turns after the player and carries the moons round. The eyeball is its turret.
  eye:
    boss: true
    title: The Eye
    music: last_boss
    sprite: eye_halo
    damaged: eye_halo_broken
    turret: {sprite: eye, turn: 360}
    radius: 38
    length: 232
    health: 2300
    score: 500000
    face: player
    leave: 100
    death: 4.5
    parts:
      first_moon: {enemy: eye_moon, at: [42, 73]}
      second_moon: {enemy: eye_moon, at: [84, 0]}
      third_moon: {enemy: eye_moon, at: [42, -73]}
      fourth_moon: {enemy: eye_moon, at: [-42, -73]}
      fifth_moon: {enemy: eye_moon, at: [-84, 0]}
      sixth_moon: {enemy: eye_moon, at: [-42, 73]}
    moods:
      arrive: {for: 1.8, next: rose, speed: 90, glide: [240, 200], armoured: true, sound: charge}
      rose:
        exit: {health_below: 0.82}
        next: iris
        speed: 30
        glide: {to: [210..270, 190..205], every: 3}
        guns: [{pattern: eye_rose, first: 0.6, every: 1.5, warn: 0.5, sound: orb}]
      iris:
        exit: {health_below: 0.62}
        next: lace
        sound: boss_phase
        speed: 60
        glide: {to: [180..300, 185..205], every: 2.4}
        guns: [{pattern: eye_iris, first: 1, every: 2.1, warn: 0.6, sound: beam_shot}]
      lace:
        exit: {health_below: 0.36}
        next: sunflower
        sound: boss_phase
        speed: 60
        glide: [240, 200]
        guns:
          - {pattern: eye_lace_left, first: 1.4, every: 4.2, warn: 0.8}
          - {pattern: eye_lace_right, first: 1.4, every: 4.2}
          - {pattern: orb, first: 3, every: 4.2, sound: orb}
      sunflower:
        sound: boss_phase
        glide: [240, 200]
        guns: [{pattern: eye_sunflower, first: 1, every: 5, warn: 0.9}]
