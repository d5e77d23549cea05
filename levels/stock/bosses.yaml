# Stock bosses. A boss is an enemy with parts, and its phases are moods.
patterns:
  # Each arc is doubled by a slower one on the same lines, which fills the sky and leaves the gaps as wide.
  condor_arc:
    - repeat:
        times: {easy: 1, hard: 3}
        do:
          - fire: {aim: 180, count: {easy: 7, hard: 9, insane: 13}, spread: 120, speed: 112}
          - fire: {aim: 180, count: {easy: 0, normal: 7, hard: 9, insane: 13}, spread: 120, speed: 104, bullet: small}
          - wait: 0.7
          - fire: {aim: 180, count: {easy: 0, normal: 6, hard: 8, insane: 12}, spread: 100, speed: 112}
          - fire: {aim: 180, count: {easy: 0, normal: 6, hard: 8, insane: 12}, spread: 100, speed: 104, bullet: small}
          - wait: 0.32

  # A wall to either side of the player, for as long as that engine lasts.
  condor_slipstream:
    - repeat:
        times: {easy: 3, normal: 6, hard: 9}
        do:
          - fire: {aim: 180, speed: 125, bullet: oval}
          - wait: 0.13

  condor_salvo:
    - repeat:
        times: 3
        do:
          - fire: {aim: heading, count: {easy: 1, normal: 3, insane: 5}, spread: 20, speed: 210, bullet: oval}
          - wait: 0.14

  # Rockets that coast out, then turn on the player and speed up.
  condor_rockets:
    - fire:
        aim: 180
        count: {easy: 2, hard: 4, insane: 6}
        spread: 100
        speed: 70
        bullet: needle
        then:
          - wait: 0.5
          - turn: {to: player, over: 0.35}
          - accelerate: {to: 230, over: 0.9}

  condor_wheel:
    - fire: {aim: 180, ring: {easy: 3, normal: 4, hard: 6, insane: 8}, speed: 105}
    - repeat:
        times: 17
        do:
          - fire: {aim: previous, ring: {easy: 0, normal: 4, hard: 6, insane: 8}, speed: 98, bullet: small}
          - wait: 0.17
          - fire: {aim: previous, offset: 11, ring: {easy: 3, normal: 4, hard: 6, insane: 8}, speed: 105}

  # Two rings of petals that curl opposite ways.
  condor_bloom:
    - repeat:
        times: {easy: 1, normal: 3}
        do:
          - fire:
              aim: 180
              ring: {easy: 9, hard: 16, insane: 22}
              speed: 110
              then: [turn: {by: 50, over: 1.6}]
          - wait: 0.09
    - wait: 0.4
    - repeat:
        times: {easy: 1, normal: 3}
        do:
          - fire:
              aim: 180
              ring: {easy: 9, hard: 16, insane: 22}
              speed: 110
              bullet: star
              then: [turn: {by: -50, over: 1.6}]
          - wait: 0.09

enemies:
  condor_engine:
    sprite: condor_engine
    wreck: condor_engine_wreck
    radius: 22
    health: 260
    score: 5000
    drops: [medal]
    moods: # named as the hull's are, so that they change together
      arrive: {}
      broadside: {guns: [{pattern: condor_slipstream, first: 2, every: 4.6, warn: 0.5, at: [0, 36]}]}
      fury: {}

  condor_pod:
    sprite: condor_pod
    wreck: condor_pod_wreck
    radius: 17
    health: 150
    score: 4000
    drops: [medal]
    moods:
      arrive: {}
      broadside: {guns: [{pattern: condor_rockets, first: 2.8, every: 4.6, at: [0, 27]}]}
      core: {guns: [{pattern: condor_rockets, first: 4, every: 5.4, at: [0, 27]}]}

  condor_turret:
    sprite: condor_turret
    wreck: condor_turret_wreck
    radius: 16
    health: 160
    score: 3000
    face: player
    drops: [medal]
    moods:
      arrive: {}
      broadside: {guns: [{pattern: twin_shells, first: 1..2, every: 2.3..3, barrel: 22, sound: enemy_cannon}]}

  condor_cannon:
    like: condor_turret
    sprite: condor_cannon
    radius: 19
    health: 260
    score: 6000
    moods:
      arrive: {}
      broadside: {guns: [{pattern: condor_salvo, first: 3.6, every: 4.6, warn: 0.6, barrel: 30, sound: enemy_cannon}]}

  # Only a picture: with no radius, shots pass through it to the hull.
  condor_iris:
    sprite: condor_core_shut
    radius: 0
    moods:
      arrive: {}
      core: {sprite: condor_core_open}

  condor:
    boss: true
    title: Condor
    sprite: condor
    radius: 30
    span: 14
    health: 1350
    score: 100000
    face: down
    leave: 90
    death: 3.2
    parts:
      iris: {enemy: condor_iris, at: [0, 0]}
      left_engine: {enemy: condor_engine, at: [-103, -14]}
      right_engine: {enemy: condor_engine, at: [103, -14]}
      left_pod: {enemy: condor_pod, at: [-139, -24]}
      right_pod: {enemy: condor_pod, at: [139, -24]}
      left_turret: {enemy: condor_turret, at: [-69, 4]}
      right_turret: {enemy: condor_turret, at: [69, 4]}
      cannon: {enemy: condor_cannon, at: [0, 46]}
    moods:
      arrive: {for: 2.2, next: broadside, speed: 90, glide: {to: [240, 170]}, armoured: true}
      broadside:
        exit: {health_below: 0.72, parts_lost: [left_engine, right_engine]}
        next: core
        speed: 44
        glide: {to: [190..290, 160..185], every: 3}
        guns: [{pattern: condor_arc, first: 0.8, every: 4.6, warn: 0.7, at: [0, 96]}]
      core:
        exit: {health_below: 0.36}
        next: fury
        sprite: condor_damaged
        sound: boss_phase
        speed: 60
        glide: {to: [170..310, 155..200], every: 2.6}
        guns:
          - {pattern: condor_wheel, first: 1.6, every: 5.4, warn: 1}
          - {pattern: needles, first: 4.6, every: 5.4, at: [-27, 82]}
          - {pattern: needles, first: 5, every: 5.4, at: [27, 82]}
      fury:
        sprite: condor_wrecked
        sound: boss_phase
        speed: 110
        glide: {to: [130..350, 150..220], every: 2}
        guns:
          - {pattern: condor_bloom, first: 1.4, every: 2.6, warn: 0.6}
          - {pattern: burst, first: 2.6, every: 2.6, at: [0, 96]}
