# The enemies of the jungle: ancient machines that pass for statues until their eyes light.
paths:
  # Sharp corners, as an insect turns.
  dragonfly_zigzag: [[0, 130], [110, 170], [30, 280], [170, 320], [110, 720]]
  dragonfly_ambush: [[170, 20], [210, -90], [340, -40], [390, -150], [640, -110]] # from beside the field
  dragonfly_skim: {points: [[20, 130], [120, 230], [270, 200], [340, 90], [370, -80]], curve: smooth}
  dragonfly_flee: {points: [[50, -40], [110, 10], [90, 140], [-20, 300], [-60, 640]], curve: smooth}
  serpent_winding:
    points: [[0, 110], [120, 170], [270, 170], [300, 260], [160, 300], [20, 330], [30, 430], [200, 470], [520, 440]]
    curve: smooth
  sunwheel_roll: {points: [[10, 130], [110, 230], [230, 190], [300, 270], [260, 720]], curve: smooth}

patterns:
  # A flight of needles in the shape of a wing.
  gargoyle_quills:
    - fire: {speed: 205, bullet: needle}
    - wait: 0.09
    - fire: {speed: 195, bullet: needle, count: 2, spread: 15}
    - wait: 0.09
    - fire: {speed: 185, bullet: needle, count: {easy: 0, normal: 2}, spread: 32}
    - wait: 0.09
    - fire: {speed: 175, bullet: needle, count: {normal: 0, hard: 2}, spread: 52}

  scarab_spit:
    - fire: {speed: 145, bullet: shell, count: {easy: 1, normal: 2, hard: 4}, spread: {normal: 22, hard: 50}}
    - fire: {speed: 175, bullet: shell, count: {easy: 0, normal: 1}}

  # Two rings, the second in the gaps of the first.
  totem_chant:
    - fire: {ring: {easy: 6, normal: 10, hard: 12, insane: 14}, speed: 130}
    - wait: 0.25
    - fire:
        offset: {normal: 18, hard: 15, insane: 13}
        ring: {easy: 0, normal: 10, hard: 12, insane: 14}
        speed: 105
        bullet: small

  # A stream that sways like the serpent itself.
  serpent_venom:
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - fire:
              offset: -24
              speed: 175
              bullet: oval
              then:
                - turn: {by: 56, over: 0.5}
                - wait: 0.5
                - turn: {by: -56, over: 0.6}
                - wait: 0.6
                - turn: {by: 40, over: 0.6}
          - wait: 0.1

  sunwheel_sparks:
    - fire: {ring: {easy: 3, normal: 4, hard: 5, insane: 6}, speed: 125, bullet: small}
    - repeat:
        times: 4
        do:
          - wait: 0.09
          - fire: {aim: previous, offset: 7, ring: {easy: 3, normal: 4, hard: 5, insane: 6}, speed: 125, bullet: small}

  # A crescent: a short quick arc ahead of a wide slow one.
  mantis_slash:
    - wait: 0.15
    - fire: {count: {easy: 3, normal: 5, insane: 7}, spread: 32, speed: 200, bullet: needle}
    - fire: {count: {easy: 0, normal: 6, hard: 8}, spread: 64, speed: 168, bullet: needle}

  mantis_prayer:
    - repeat:
        times: {easy: 2, normal: 3, hard: 4}
        do:
          - fire: {ring: {easy: 10, normal: 16, insane: 20}, speed: 190, then: [accelerate: {to: 105, over: 0.8}]}
          - wait: 0.36

  idol_steps:
    - repeat:
        times: {easy: 2, normal: 3}
        do:
          - fire: {aim: 180, count: {easy: 6, normal: 8, hard: 10, insane: 12}, spread: 140, speed: 130}
          - wait: 0.13

  # Five fingers that spread, and then close on where the player was.
  idol_grasp:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire:
              count: 5
              spread: 130
              speed: 150
              bullet: oval
              then:
                - accelerate: {to: 50, over: 0.6}
                - wait: 0.6
                - turn: {to: player, over: 0.2}
                - accelerate: {to: 200, over: 0.7}
          - wait: 0.14

  # The rays of the sun: spokes of needles with lanes between them.
  idol_rays:
    - fire: {ring: {easy: 10, normal: 16, hard: 20, insane: 24}, speed: 120, bullet: needle}
    - repeat:
        times: 3
        do:
          - fire: {aim: previous, ring: {easy: 10, normal: 16, hard: 20, insane: 24}, faster: 20, bullet: needle}

  # Feathers that hang in the air a moment, and then fall straight down.
  idol_moult:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire:
              aim: 180
              offset: -10..10
              count: {easy: 4, normal: 5, hard: 6}
              spread: 170
              speed: 170
              bullet: oval
              then:
                - accelerate: {to: 25, over: 0.8}
                - turn: {to: 180, over: 0.9}
                - wait: 0.9
                - accelerate: {to: 170, over: 1}
          - wait: 0.4

  idol_gaze:
    - repeat:
        times: {easy: 3, normal: 4, hard: 6}
        do:
          - fire: {speed: 235, bullet: needle}
          - wait: 0.1

  # Two spirals that turn opposite ways, like the wheels of the calendar.
  idol_days:
    - fire: {aim: 180, ring: {easy: 2, normal: 3, hard: 4}, speed: 132}
    - repeat:
        times: 23
        do:
          - wait: 0.08
          - fire: {aim: previous, offset: 8, ring: {easy: 2, normal: 3, hard: 4}, speed: 132}
  idol_years:
    bullet: star
    steps:
      - fire: {aim: 0, ring: {easy: 2, normal: 3, insane: 4}, speed: 132}
      - repeat:
          times: 15
          do:
            - wait: 0.11
            - fire: {aim: previous, offset: -11, ring: {easy: 2, normal: 3, insane: 4}, speed: 132}

enemies:
  dragonfly:
    sprite: dragonfly
    radius: 17
    health: 2
    score: 200
    speed: 205
    path: dragonfly_zigzag
    guns: [{pattern: potshot, first: 0.2..0.9}]

  dragonfly_nestling: {like: dragonfly, speed: 170, path: dragonfly_flee}

  # Shots glance off it while it is stone. It wakes after a while in view, or sooner if a player comes near.
  gargoyle:
    sprite: gargoyle_asleep
    radius: 22
    health: 56
    score: 900
    face: down
    leave: 14
    drops: [medal]
    moods:
      sleep: {for: 2.4..3, exit: {player_within: 190}, next: wake, armoured: true}
      wake: {for: 0.8, next: attack, sprite: gargoyle_waking, sound: bat_wake, armoured: true}
      hover: {for: 0.6, next: attack, sprite: gargoyle_flying, hold: screen}
      attack:
        for: 2.2
        next: hover
        sprite: gargoyle_flying
        sound: bat_swoop
        swoop: {depth: 270, sideways: 30..150}
        guns: [gargoyle_quills]

  # One that woke further on, and comes to meet the player.
  gargoyle_roused:
    like: gargoyle
    sprite: gargoyle_flying
    health: 36
    leave: 9
    drops: []
    moods:
      arrive: {for: 1.1, next: cry, speed: 190, glide: {to: [70..410, 100..170]}, armoured: true}
      cry: {for: 0.6, next: attack, hold: screen, guns: [gargoyle_quills]}
      attack: {for: 2.2, next: cry, sound: bat_swoop, swoop: {depth: 270, sideways: 30..150}}

  scarab:
    sprite: scarab
    wreck: scarab_wreck
    layer: ground
    radius: 20
    health: 22
    score: 500
    speed: 42
    path: straight
    drops: [medal]
    guns: [{pattern: scarab_spit, first: 0.8..1.4, every: 2.2, barrel: 20, sound: enemy_cannon}]

  totem:
    sprite: totem_sunk
    wreck: totem_wreck
    layer: ground
    radius: 22
    health: 48
    score: 1000
    drops: [medal]
    moods:
      sunk: {for: 1.8..2.2, next: risen, armoured: true}
      risen:
        sprite: totem_rising
        sound: stomp
        guns: [{pattern: totem_chant, first: 0.7, every: 2.4, warn: 0.4, at: [0, -10]}]

  shrine:
    sprite: shrine
    wreck: shrine_wreck
    layer: ground
    radius: 28
    health: 50
    score: 1200
    drops: [medal]
    releases: [dragonfly_nestling, dragonfly_nestling]
    guns: [{pattern: three_way, first: 1.2, every: 2.2, at: [0, -10]}]

  # A serpent is two waves on one path: the head, and 0.16 s later its coils, 0.14 s apart.
  serpent:
    sprite: serpent
    radius: 22
    health: 70
    score: 2500
    speed: 170
    path: serpent_winding
    drops: [medal]
    guns: [{pattern: serpent_venom, first: 0.7, every: 1.6, barrel: 22}]
    moods: # armoured at first, so that it gets its whole length into view
      arrive: {for: 1.5, next: fly, armoured: true, guns: []}
      fly: {}

  serpent_coil:
    sprite: serpent_coil
    radius: 16
    health: 9
    score: 200
    speed: 170
    path: serpent_winding
    guns: [{pattern: potshot, first: 0.2..3}]
    moods:
      arrive: {for: 1.5, next: fly, armoured: true, guns: []}
      fly: {}

  # These swim in as shadows, out of reach of shots, and then burst from the water, armoured for a moment.
  serpent_swimming:
    like: serpent
    moods:
      swim: {for: 2, next: breach, presence: submerged, guns: []}
      breach: {for: 1.2, next: fly, sound: surface, armoured: true}
      fly: {}

  serpent_coil_swimming:
    like: serpent_coil
    moods:
      swim: {for: 2, next: breach, presence: submerged, guns: []}
      breach: {for: 1.2, next: fly, armoured: true}
      fly: {}

  sunwheel:
    sprite: sunwheel
    radius: 22
    health: 30
    score: 800
    speed: 125
    path: sunwheel_roll
    guns: [{pattern: sunwheel_sparks, first: 0.5, every: 1.5}]

  # ---- The mantis ----
  # A scythe's picture plays once from the start of a mood, so each slash is a mood.
  mantis_left_scythe:
    sprite: mantis_scythe_left
    wreck: mantis_scythe_left_wreck
    radius: 18
    health: 240
    score: 3000
    drops: [medal]
    moods:
      stalk: {}
      left: {sprite: mantis_scythe_left, guns: [{pattern: mantis_slash, at: [0, 24]}]}

  mantis_right_scythe:
    like: mantis_left_scythe
    sprite: mantis_scythe_right
    wreck: mantis_scythe_right_wreck
    moods:
      stalk: {}
      right: {sprite: mantis_scythe_right, guns: [{pattern: mantis_slash, at: [0, 24]}]}

  mantis:
    sprite: mantis
    damaged: mantis_damaged
    radius: 28
    span: 22
    health: 950
    score: 15000
    speed: 150
    face: down
    leave: 20
    death: 1.2
    drops: [blast]
    parts:
      left_scythe: {enemy: mantis_left_scythe, at: [-42, 56]}
      right_scythe: {enemy: mantis_right_scythe, at: [42, 56]}
    moods:
      stalk: {for: 1.5, next: left, glide: {to: [240, 140]}}
      left: {for: 1.1, next: right, glide: {to: [130..190, 140..190]}}
      right: {for: 1.3, next: pray, glide: {to: [290..350, 140..190]}}
      pray: {for: 1.7, next: lunge, hold: screen, guns: [{pattern: mantis_prayer, first: 0.6, warn: 0.6}]}
      lunge: {for: 1.8, next: left, sound: bat_swoop, swoop: {depth: 150, sideways: 70}}

  # ---- The idol: a temple, then a face with arms, then wings, then only fury ----
  # A part is absent until the hull enters the mood that unfolds it, and stays in that mood from then on.
  idol_guard:
    sprite: idol_guard
    wreck: idol_guard_wreck
    radius: 19
    health: 190
    score: 3000
    face: player
    drops: [medal]
    moods:
      sleep: {armoured: true}
      temple: {guns: [{pattern: burst, first: 0.4..2.4, every: 2.8..3.4, barrel: 22}]}
      arms: {guns: [{pattern: aimed, first: 2..4, every: 3..4, barrel: 22}]}

  idol_left_arm:
    sprite: idol_arm_left
    wreck: idol_arm_left_wreck
    radius: 26
    health: 560
    score: 8000
    drops: [medal]
    moods:
      sleep: {presence: absent}
      arms: {sprite: idol_arm_left, guns: [{pattern: idol_grasp, first: 1.6, every: 4.4, warn: 0.5}]}

  idol_right_arm:
    like: idol_left_arm
    sprite: idol_arm_right
    wreck: idol_arm_right_wreck
    moods:
      sleep: {presence: absent}
      arms: {sprite: idol_arm_right, guns: [{pattern: idol_grasp, first: 3.8, every: 4.4, warn: 0.5}]}

  idol_left_wing:
    sprite: idol_wing_left
    wreck: idol_wing_left_wreck
    radius: 30
    span: 12
    health: 460
    score: 10000
    drops: [medal]
    moods:
      sleep: {presence: absent}
      wings: {sprite: idol_wing_left, guns: [{pattern: idol_moult, first: 1.4, every: 3.4, warn: 0.5}]}

  idol_right_wing:
    like: idol_left_wing
    sprite: idol_wing_right
    wreck: idol_wing_right_wreck
    moods:
      sleep: {presence: absent}
      wings: {sprite: idol_wing_right, guns: [{pattern: idol_moult, first: 1.4, every: 3.4, warn: 0.5}]}

  idol:
    boss: true
    title: Sun Idol
    sprite: idol_open
    radius: 50
    health: 3700
    score: 250000
    face: down
    leave: 105
    death: 3.6
    parts:
      left_wing: {enemy: idol_left_wing, at: [-130, -38]}
      right_wing: {enemy: idol_right_wing, at: [130, -38]}
      upper_left_guard: {enemy: idol_guard, at: [-60, -60]}
      upper_right_guard: {enemy: idol_guard, at: [60, -60]}
      lower_left_guard: {enemy: idol_guard, at: [-60, 60]}
      lower_right_guard: {enemy: idol_guard, at: [60, 60]}
      left_arm: {enemy: idol_left_arm, at: [-116, 62]}
      right_arm: {enemy: idol_right_arm, at: [116, 62]}
    moods:
      # With no movement of its own it rides in with the ground, like any other ruin.
      sleep: {for: 3, next: temple, sprite: idol_shut, armoured: true}
      temple:
        exit: {health_below: 0.85}
        for: 12
        next: opening
        sprite: idol_shut
        sound: stomp
        guns: [{pattern: idol_steps, first: 1, every: 1.9, warn: 0.6}]
      opening: {for: 1.3, next: arms, sprite: idol_opening, sound: unfold, armoured: true}
      arms:
        exit: {health_below: 0.58}
        next: wings
        sound: boss_phase
        speed: 46
        glide: {to: [180..300, 165..190], every: 3}
        guns: [{pattern: idol_rays, first: 2.2, every: 2.4, warn: 0.7}]
      wings:
        exit: {health_below: 0.27}
        next: fury
        sprite: idol_cracked
        sound: unfold
        speed: 60
        glide: {to: [195..285, 175..205], every: 2.6}
        guns:
          - {pattern: idol_gaze, first: 2.6, every: 3.4, warn: 0.5, at: [-19, -6]}
          - {pattern: idol_gaze, first: 3, every: 3.4, warn: 0.5, at: [19, -6]}
          - {launch: dragonfly_nestling, first: 2, every: 2.2, at: [40, 40]}
          - {launch: dragonfly_nestling, first: 3.1, every: 2.2, at: [-40, 40], mirror: true}
      fury:
        sprite: idol_unmasked
        sound: boss_phase
        speed: 36
        glide: {to: [205..275, 175..200], every: 3}
        guns:
          - {pattern: idol_days, first: 1.3, every: 4.4, warn: 0.8}
          - {pattern: idol_years, first: 3.4, every: 4.4}
          - {pattern: orb, first: 5.2, every: 4.4, warn: 0.6, at: [0, 28], sound: orb}
