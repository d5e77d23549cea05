# The enemies of the arctic: wolves that hunt in packs, the Mammoth, and a rocket that is fought in three forms.
paths:
  icicle_drop: {points: [[0, 120], [-14, 240], [30, 420], [120, 760]], curve: smooth}
  icicle_flank: {points: [[150, 30], [290, -10], [400, -110], [640, -150]], curve: smooth} # from beside the field
  silo_missile_arc: {points: [[26, -20], [56, -6], [66, 40], [66, 200]], curve: smooth}
  zenith_fall_left: {points: [[-4, 40], [-40, 170], [-190, 420]], curve: smooth}
  zenith_fall_right: {points: [[4, 40], [40, 170], [190, 420]], curve: smooth}

patterns:
  wolf_bite:
    - fire: {count: {normal: 1, hard: 3}, spread: 30, speed: 195, bullet: oval}

  # A chevron: pairs that open wider and fly slower, behind one at the point.
  wolf_alpha_jaws:
    bullet: oval
    steps:
      - fire: {speed: 215}
      - fire: {count: 2, spread: 11, speed: 198}
      - fire: {count: {easy: 0, normal: 2}, spread: 23, speed: 181}
      - fire: {count: {normal: 0, hard: 2}, spread: 36, speed: 164}

  wolf_alpha_howl:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {ring: {easy: 10, normal: 16, hard: 20}, speed: 135}
          - wait: 0.25

  # Each wing sheds a fan of quills, which hang for a moment and then fall.
  owl_quills:
    - fire:
        aim: 180
        count: {easy: 4, normal: 6, hard: 7, insane: 8}
        spread: 110
        speed: 170
        bullet: needle
        then:
          - accelerate: {to: 30, over: 0.5}
          - wait: 0.7
          - accelerate: {to: 200, over: 0.8}

  hovercraft_rockets:
    - fire:
        count: {easy: 2, normal: 3, hard: 4, insane: 5}
        spread: 44
        speed: 80
        bullet: needle
        then: [accelerate: {to: 220, over: 1}]

  # A snowflake has six arms, and each arm branches.
  radome_snowflake:
    - fire:
        ring: 6
        speed: 130
        bullet: star
        then:
          - wait: 0.55
          - split: {count: {easy: 1, normal: 2, hard: 3}, spread: 40, speed: 125, bullet: small}

  mammoth_chips:
    - fire: {aim: 140, speed: 150, bullet: small}
    - repeat:
        times: {easy: 4, normal: 8}
        do:
          - wait: 0.09
          - fire: {aim: previous, offset: {easy: 20, normal: 10}, count: {normal: 1, hard: 2}, spread: 5, speed: 150,
                   bullet: small}

  mammoth_trumpet:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {count: {easy: 7, normal: 9, hard: 13}, spread: 130, speed: 140}
          - wait: 0.3
          - fire: {count: {easy: 0, normal: 8, hard: 12}, spread: 116, speed: 140}
          - wait: 0.3

  gantry_salvo:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire: {aim: heading, count: 3, spread: 26, speed: 195, bullet: shell}
          - wait: 0.2

  # Boiling fuel: rings that burst out and then drift.
  gantry_vapour:
    - fire:
        ring: {easy: 8, normal: 14, hard: 18, insane: 22}
        speed: 220
        bullet: small
        then: [accelerate: {to: 95, over: 0.6}]

  # Beams that sweep round like the hands of a clock.
  gantry_countdown:
    - fire: {aim: 150, ring: {easy: 3, normal: 5, hard: 6, insane: 7}, speed: 140, bullet: oval}
    - repeat:
        times: 15
        do:
          - wait: 0.14
          - fire: {aim: previous, offset: -8, ring: {easy: 3, normal: 5, hard: 6, insane: 7}, speed: 140, bullet: oval}

  # A straight jet under each booster, so the gaps between them are the place to be.
  zenith_jet:
    - repeat:
        times: {easy: 3, normal: 5, hard: 7}
        do:
          - fire: {aim: 180, speed: 250, bullet: needle}
          - wait: 0.08

  zenith_sparks:
    - fire: {count: {easy: 1, normal: 2, hard: 3}, spread: 30, speed: 165}

  # The wake: arcs thrown out sideways, which the slipstream bends back down the screen.
  zenith_wake:
    - repeat:
        times: {easy: 2, normal: 3, hard: 4}
        do:
          - fire:
              aim: 180
              offset: -7..7
              count: {easy: 7, normal: 9, hard: 12, insane: 14}
              spread: 200
              speed: 160
              then: [wait: 0.3, turn: {to: 180, over: 1.6}]
          - wait: 0.45

  zenith_shock_cone:
    - repeat:
        times: {easy: 2, normal: 3, insane: 4}
        do:
          - fire: {count: {easy: 3, normal: 5, hard: 7}, spread: 70, speed: 200, bullet: oval}
          - wait: 0.16

  # A great snowflake, whose arms put out side shoots as they grow.
  zenith_snowflake:
    - fire:
        ring: 6
        speed: 135
        bullet: star
        then:
          - repeat:
              times: {easy: 1, normal: 3, insane: 4}
              do:
                - wait: 0.4
                - fire: {aim: heading, count: 2, spread: 120, speed: 105}
    - fire: {offset: 30, ring: {normal: 0, hard: 6}, speed: 110}

  zenith_lance:
    - fire: {speed: 170, bullet: needle}
    - repeat:
        times: {easy: 2, normal: 4, hard: 6}
        do:
          - fire: {faster: 22, bullet: needle}

  # Two sets of curtains that wind through each other, like the lights below.
  zenith_aurora:
    - fire: {aim: 180, ring: 6, speed: 130}
    - repeat:
        times: {easy: 2, normal: 3, hard: 5}
        do:
          - wait: 0.2
          - fire: {aim: previous, offset: 11, ring: {easy: 7, normal: 10, hard: 12, insane: 14}, speed: 140,
                   then: [turn: {by: 44, over: 1.5}]}
          - wait: 0.2
          - fire: {aim: previous, ring: {easy: 7, normal: 10, hard: 12, insane: 14}, speed: 140, bullet: oval,
                   then: [turn: {by: -44, over: 1.5}]}

enemies:
  # ---- The pack ----
  # It closes in while slipping your shots, bites when it is near, backs off, and comes again.
  wolf:
    sprite: wolf
    radius: 18
    health: 7
    score: 600
    speed: 190
    leave: 7
    moods:
      stalk:
        for: 1.5..2.1
        exit: {player_within: 230}
        next: bite
        steer: {chase: 2.6, avoid_shots: 8, avoid_enemies: 9, sensor: 130, agility: 150}
      bite:
        for: 0.9
        next: stalk
        steer: {chase: -2.2, avoid_shots: 8, avoid_enemies: 9, sensor: 130, agility: 190}
        guns: [{pattern: wolf_bite, first: 0.05, barrel: 16}]

  # The leader hangs back behind its pack. Between howls it dodges too, so strike while it stands.
  wolf_alpha:
    sprite: wolf_alpha
    radius: 26
    health: 110
    score: 3000
    speed: 170
    face: player
    leave: 11
    drops: [medal]
    moods:
      howl:
        for: 2.2
        next: prowl
        glide: {to: [110..370, 110..170]}
        guns: [{pattern: wolf_alpha_howl, first: 1.1, warn: 0.6}]
      prowl:
        for: 1.5
        next: howl
        steer: {chase: 0.8, avoid_shots: 9, avoid_enemies: 4, sensor: 150}
        guns: [{pattern: wolf_alpha_jaws, first: 0.2, every: 0.9, barrel: 28}]

  # ---- Other aircraft ----
  icicle:
    sprite: icicle
    radius: 16
    health: 2
    score: 150
    speed: 215
    path: icicle_drop
    guns: [{pattern: potshot, first: 0.3..1}]

  # It sheds its quills, fades out, and is somewhere else.
  owl:
    sprite: owl
    damaged: owl_damaged
    radius: 24
    span: 24
    health: 190
    score: 4000
    speed: 130
    face: down
    leave: 12
    death: 0.4
    drops: [medal]
    moods:
      hunt:
        for: 3
        next: vanish
        glide: {to: [110..370, 110..180]}
        guns:
          - {pattern: owl_quills, first: 1, warn: 0.6, at: [-38, 22]}
          - {pattern: owl_quills, first: 1.3, warn: 0.6, at: [38, 22]}
          - {pattern: burst, first: 2.2, at: [0, 30]}
      vanish: {for: 0.9, next: hunt, presence: absent, speed: 320, glide: {to: [90..390, 110..200]}, sound: warp}

  # ---- On the ice ----
  snowcat:
    sprite: snowcat
    wreck: snowcat_wreck
    layer: ground
    radius: 20
    health: 28
    score: 500
    speed: 36
    path: straight
    turret: {sprite: snowcat_turret, turn: 130}
    drops: [medal]
    guns: [{pattern: twin_shells, first: 0.6..1.1, every: 2, barrel: 19, sound: enemy_cannon}]

  hovercraft:
    sprite: hovercraft
    layer: water
    radius: 24
    health: 42
    score: 800
    speed: 52
    path: straight
    turret: {sprite: snowcat_turret, turn: 120}
    drops: [medal]
    guns: [{pattern: hovercraft_rockets, first: 0.6..1, every: 2, barrel: 19, sound: enemy_cannon}]

  radome:
    sprite: radome
    wreck: radome_wreck
    layer: ground
    radius: 24
    health: 50
    score: 1000
    drops: [medal]
    guns: [{pattern: radome_snowflake, first: 1, every: 3, warn: 0.5}]

  # Shots glance off its doors, so it always gets its first missiles away.
  silo:
    sprite: silo
    wreck: silo_wreck
    layer: ground
    radius: 24
    health: 90
    score: 1500
    drops: [medal]
    moods:
      shut: {for: 1.7, next: open, armoured: true}
      open:
        sprite: silo_open
        sound: unfold
        guns:
          - {launch: silo_missile, first: 0.3, every: 2.4, sound: launch}
          - {launch: silo_missile, first: 0.45, every: 2.4, mirror: true, sound: launch}
          - {pattern: ring, first: 1.1, every: 2.4}

  # It curls out of the shaft, homes for a while, and then flies straight on.
  silo_missile:
    sprite: silo_missile
    radius: 13
    health: 4
    score: 200
    speed: 130
    leave: 2.6
    moods:
      lift: {for: 0.8, next: home, path: silo_missile_arc}
      home: {speed: 185, steer: {chase: 3, agility: 80}}

  # ---- The Mammoth ----
  mammoth_drill:
    sprite: mammoth_drill
    wreck: mammoth_drill_wreck
    radius: 15
    health: 240
    score: 3000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      bore: {guns: [{pattern: mammoth_chips, first: 0.1..0.7, every: 2.4, at: [0, 22]}]}

  mammoth_turret:
    sprite: gantry_turret
    radius: 0
    face: player
    guns: [{pattern: gantry_salvo, first: 2.4, every: 3, barrel: 30, sound: heavy_cannon}]

  # It keeps its place on the screen, so it backs over the ground at the speed of the scrolling.
  mammoth:
    sprite: mammoth
    damaged: mammoth_damaged
    wreck: mammoth_wreck
    layer: ground
    length: 190
    radius: 40
    span: 20
    health: 1300
    score: 20000
    speed: 70
    face: down
    leave: 19
    death: 1.6
    drops: [blast]
    parts:
      left_drill: {enemy: mammoth_drill, at: [-34, 74]}
      right_drill: {enemy: mammoth_drill, at: [34, 74]}
      turret: {enemy: mammoth_turret, at: [0, -4]}
    moods:
      arrive: {for: 2.2, next: bore, speed: 110, glide: [240, 130], armoured: true, sound: train_horn}
      bore:
        exit: {health_below: 0.6, parts_lost: [left_drill, right_drill]}
        next: rampage
        speed: 22
        glide: {to: [215..265, 125..150], every: 3}
      rampage:
        sound: train_horn
        speed: 60
        glide: {to: [205..275, 120..230], every: 2}
        guns: [{pattern: mammoth_trumpet, first: 0.8, every: 3, warn: 0.7, at: [0, 66]}]

  # ---- The boss's first form: the rocket on its cradle ----
  gantry_turret:
    sprite: gantry_turret
    wreck: gantry_turret_wreck
    radius: 19
    health: 190
    score: 4000
    face: player
    drops: [medal]
    moods:
      arrive: {armoured: true}
      fuelling: {guns: [{pattern: gantry_salvo, first: 0.3..1.3, every: 2.6, barrel: 30, sound: heavy_cannon}]}

  gantry_tank:
    sprite: gantry_tank
    wreck: gantry_tank_wreck
    radius: 23
    health: 170
    score: 4000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      fuelling: {guns: [{pattern: gantry_vapour, first: 1.6, every: 3.2, warn: 0.5}]}

  gantry_rack:
    sprite: gantry_rack
    wreck: gantry_rack_wreck
    radius: 21
    health: 150
    score: 4000
    drops: [medal]
    moods:
      arrive: {armoured: true}
      fuelling:
        guns:
          - {launch: silo_missile, first: 2.4, every: 4.4, at: [12, 24], sound: launch}
          - {launch: silo_missile, first: 2.7, every: 4.4, at: [-12, 24], mirror: true, sound: launch}

  # Its picture includes the rocket, and its wreck does not: wrecking the cradle is what sets the Zenith free.
  gantry:
    boss: true
    title: Gantry
    sprite: gantry
    wreck: gantry_wreck
    layer: ground
    length: 290
    radius: 34
    span: 16
    health: 1050
    score: 50000
    face: down
    leave: 50
    death: 1.8
    releases: [zenith]
    parts:
      left_turret: {enemy: gantry_turret, at: [-112, 108]}
      right_turret: {enemy: gantry_turret, at: [112, 108]}
      left_tank: {enemy: gantry_tank, at: [-140, 30]}
      right_tank: {enemy: gantry_tank, at: [140, 30]}
      left_rack: {enemy: gantry_rack, at: [-100, -62]}
      right_rack: {enemy: gantry_rack, at: [100, -62]}
    moods:
      arrive: {for: 3.4, next: fuelling, armoured: true}
      fuelling:
        exit: {health_below: 0.55, parts_lost: [left_tank, right_tank]}
        next: countdown
        guns: [{pattern: three_way, first: 1, every: 1.6, at: [0, 14]}]
      countdown:
        sprite: gantry_damaged
        sound: siren
        guns: [{pattern: gantry_countdown, first: 0.9, every: 3.4, warn: 0.8, at: [0, 14]}]

  # ---- Its second form: the rocket in flight ----
  # What it sheds falls past you harmlessly.
  zenith_spent_left_booster: {sprite: zenith_booster_spent, radius: 0, length: 110, speed: 190, path: zenith_fall_left}
  zenith_spent_right_booster: {like: zenith_spent_left_booster, path: zenith_fall_right}
  zenith_spent_stage: {sprite: zenith_spent, radius: 0, length: 170, speed: 230, face: down, path: straight}

  zenith_left_booster:
    sprite: zenith_booster
    wreck: zenith_booster_wreck
    radius: 15
    health: 210
    score: 5000
    drops: [medal]
    releases: [zenith_spent_left_booster]
    moods:
      ignition: {armoured: true}
      climb:
        guns:
          - {pattern: zenith_jet, first: 0.8, every: 3.6, warn: 0.7, at: [0, 50]}
          - {pattern: zenith_sparks, first: 1.6..3, every: 3.6, at: [0, 50]}
  zenith_right_booster: {like: zenith_left_booster, releases: [zenith_spent_right_booster]}

  zenith_plume: {sprite: zenith_plume, radius: 0, length: 170}

  zenith:
    boss: true
    title: Zenith
    sprite: zenith
    radius: 30
    health: 1100
    score: 60000
    face: down
    leave: 45
    death: 1.4
    releases: [zenith_spent_stage, zenith_star]
    parts:
      plume: {enemy: zenith_plume, at: [0, 190]}
      far_left_booster: {enemy: zenith_left_booster, at: [-69, 40]}
      left_booster: {enemy: zenith_left_booster, at: [-40, 58]}
      right_booster: {enemy: zenith_right_booster, at: [40, 58]}
      far_right_booster: {enemy: zenith_right_booster, at: [69, 40]}
    moods:
      ignition: {for: 1.8, next: climb, speed: 20, glide: [240, 170], armoured: true, sound: rocket_roar}
      climb:
        exit: {health_below: 0.6, parts_lost: all}
        next: supersonic
        speed: 55
        glide: {to: [150..330, 170..195], every: 2.6}
        guns: [{pattern: zenith_wake, first: 1.8, every: 3.6, warn: 0.6, at: [0, 14]}]
      supersonic:
        sprite: zenith_damaged
        sound: rocket_roar
        speed: 95
        glide: {to: [120..360, 160..205], every: 2}
        guns:
          - {pattern: zenith_wake, first: 0.9, every: 3, warn: 0.6, at: [0, 14]}
          - {pattern: zenith_shock_cone, first: 2.5, every: 3, warn: 0.5, at: [0, 60]}

  # ---- Its last form: the satellite that it carried ----
  zenith_left_wing:
    sprite: zenith_left_wing
    wreck: zenith_left_wing_wreck
    radius: 22
    span: 16
    health: 260
    score: 8000
    drops: [medal]
    moods:
      separate: {presence: absent}
      deploy:
        sprite: zenith_left_wing
        guns: [{pattern: zenith_lance, first: 2, every: 2.6, warn: 0.5, at: [0, 26], sound: beam_shot}]

  zenith_right_wing:
    like: zenith_left_wing
    sprite: zenith_right_wing
    wreck: zenith_right_wing_wreck
    moods:
      separate: {presence: absent}
      deploy:
        sprite: zenith_right_wing
        guns: [{pattern: zenith_lance, first: 3.3, every: 2.6, warn: 0.5, at: [0, 26], sound: beam_shot}]

  zenith_star:
    boss: true
    title: Pole Star
    sprite: zenith_star
    radius: 34
    health: 1200
    score: 150000
    face: down
    leave: 45
    death: 3.2
    parts:
      left_wing: {enemy: zenith_left_wing, at: [-90, 0]}
      right_wing: {enemy: zenith_right_wing, at: [90, 0]}
    moods:
      separate: {for: 2.2, next: deploy, sprite: zenith_star_shrouded, speed: 80, glide: [240, 150], armoured: true}
      deploy:
        exit: {health_below: 0.5, parts_lost: all}
        next: blaze
        sound: unfold
        speed: 50
        glide: {to: [170..310, 145..190], every: 2.6}
        guns: [{pattern: zenith_snowflake, first: 0.9, every: 1.9, warn: 0.6}]
      blaze:
        sprite: zenith_star_damaged
        sound: boss_phase
        speed: 70
        glide: {to: [160..320, 145..200], every: 2.4}
        guns: [{pattern: zenith_aurora, first: 1, every: 3, warn: 0.7}]
