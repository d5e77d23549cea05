# The enemies of the city: its garrison in yellow and black, the Skycrane, and the walkers Castor and Pollux.
paths:
  quad_zigzag: [[0, 110], [140, 160], [10, 240], [150, 300], [150, 760]]
  quad_flank: [[150, -40], [250, 50], [370, -40], [470, 50], [640, -20]] # across, from the side
  walker_pacing: {points: [[0, 144]], end: bounce} # 2.667 seconds each way, at the speed that suits their stride
  quad_spiral: # out from where it took off
    points: [[20, -26], [56, 0], [30, 64], [-56, 56], [-90, -30], [0, -100], [130, -40], [150, 110], [120, 330]]
    curve: smooth

patterns:
  # On normal, only about half of a swarm fires.
  quad_sting:
    - fire: {count: {easy: 0, normal: 0..1, hard: 1, insane: 2}, spread: 12, speed: 135}

  apc_rattle:
    - repeat:
        times: {easy: 1, normal: 2, hard: 3}
        do:
          - fire: {aim: heading, count: {normal: 1, hard: 2}, spread: 12, speed: 175, bullet: oval}
          - wait: 0.11

  dozer_blast:
    - fire: {aim: heading, count: 2, spread: 8, speed: 190, bullet: shell}
    - fire: {count: {easy: 1, normal: 3, hard: 5}, spread: 44, speed: 145}

  # Two fans, the second faster, so that it overtakes the first.
  tiltrotor_fans:
    - fire: {aim: heading, count: {easy: 2, normal: 4, hard: 6}, spread: 60, speed: 125}
    - wait: 0.25
    - fire: {aim: heading, count: {easy: 1, normal: 3, hard: 5}, spread: 36, speed: 175, bullet: oval}

  # A stream that sweeps across the player.
  rooftop_gun_sweep:
    - fire: {offset: -26, speed: 155, bullet: needle}
    - repeat:
        times: {easy: 2, normal: 4, insane: 8}
        do:
          - wait: 0.08
          - fire: {aim: previous, offset: {easy: 26, normal: 13, insane: 6.5}, speed: 155, bullet: needle}

  # Curved blades of bullets, as if flung from a rotor.
  skycrane_wash:
    - fire: {ring: {easy: 4, normal: 6, hard: 8, insane: 11}, speed: 105}
    - repeat:
        times: {easy: 2, normal: 4}
        do:
          - wait: 0.07
          - fire: {aim: previous, offset: 4, faster: 11, ring: {easy: 4, normal: 6, hard: 8, insane: 11}}

  # Castor's arms: streams that open outwards, and close again.
  castor_hose:
    - fire: {aim: 180, count: 2, spread: 10, speed: 145, bullet: oval}
    - wait: 0.13
    - fire: {aim: 180, count: 2, spread: 30, speed: 145, bullet: oval}
    - wait: 0.13
    - fire: {aim: 180, count: {easy: 0, normal: 2, hard: 3}, spread: 50, speed: 145, bullet: oval}
    - wait: 0.13
    - fire: {aim: 180, count: {easy: 0, normal: 2, insane: 4}, spread: 70, speed: 145, bullet: oval}

  # A shock wave: two rings, of which the second fills the gaps of the first.
  castor_stomp:
    - fire: {ring: {easy: 10, normal: 15, hard: 22, insane: 26}, speed: 220, then: [accelerate: {to: 105, over: 0.6}]}
    - wait: 0.3
    - fire:
        aim: previous
        offset: {normal: 12, hard: 8, insane: 7}
        ring: {easy: 0, normal: 15, hard: 22, insane: 26}
        speed: 220
        bullet: small
        then: [accelerate: {to: 105, over: 0.6}]

  castor_rampage:
    - repeat:
        times: {normal: 2, hard: 3}
        do:
          - fire: {count: {easy: 3, normal: 5, hard: 7}, spread: 80, speed: 175, bullet: shell}
          - wait: 0.22
          - fire: {count: {easy: 0, normal: 4, hard: 6}, spread: 60, speed: 175, bullet: shell}
          - wait: 0.22

  # A line of needles that stretches as it flies.
  pollux_thrust:
    - fire: {aim: heading, count: {normal: 1, hard: 3}, spread: 36, speed: 190, bullet: needle}
    - repeat:
        times: {easy: 3, normal: 6}
        do:
          - fire: {aim: heading, count: {normal: 1, hard: 3}, spread: 36, faster: 22, bullet: needle}

  # A ring of stars, each with a tail.
  pollux_comets:
    - fire: {aim: 180, ring: {easy: 5, normal: 9, hard: 11, insane: 13}, speed: 110, bullet: star}
    - repeat:
        times: {easy: 1, normal: 2}
        do:
          - fire: {aim: previous, ring: {easy: 5, normal: 9, hard: 11, insane: 13}, faster: -7, bullet: small}

  # Stars that hang in an arc, then dart at the player.
  pollux_constellation:
    - fire:
        aim: 180
        count: {easy: 4, normal: 6, hard: 9, insane: 11}
        spread: 190
        speed: 210
        bullet: star
        then:
          - accelerate: {to: 0, over: 0.9}
          - wait: 1.2
          - split: {aim: player, count: {normal: 1, insane: 2}, spread: 16, speed: 175, bullet: needle}

  pollux_galaxy:
    - fire: {aim: 180, ring: {easy: 3, normal: 4, hard: 6, insane: 7}, speed: 130}
    - repeat:
        times: 11
        do:
          - wait: 0.14
          - fire:
              aim: previous
              offset: -11
              ring: {easy: 3, normal: 4, hard: 6, insane: 7}
              speed: 130
              then: [turn: {by: 35, over: 1.8}]

enemies:
  # ---- In the air ----
  quad:
    sprite: quad
    radius: 17
    score: 150
    speed: 165
    face: player
    path: quad_zigzag
    guns: [{pattern: quad_sting, first: 0.3..0.9}]

  # Hovers to fire, and then charges.
  tiltrotor:
    sprite: tiltrotor
    radius: 24
    span: 10
    health: 70
    score: 1800
    face: player
    moods:
      enter: {for: 0.9, next: hover, speed: 170, path: straight}
      hover: {for: 4.4, next: charge, speed: 12, path: straight}
      charge: {speed: 160, path: dive, guns: []}
    guns: [{pattern: tiltrotor_fans, first: 0.8, every: 2, barrel: 28}]

  # Homes for a while, and then flies straight on.
  missile_truck_rocket:
    sprite: missile_truck_rocket
    radius: 13
    health: 2
    score: 100
    speed: 160
    leave: 1.8
    steer: {chase: 2, avoid_enemies: 2, sensor: 40, agility: 120}

  # ---- In the streets ----
  apc:
    sprite: apc
    wreck: apc_wreck
    layer: ground
    radius: 19
    health: 26
    score: 500
    speed: 62
    path: straight
    turret: {sprite: apc_turret, turn: 160}
    drops: [medal]
    guns: [{pattern: apc_rattle, first: 0.8..1.4, every: 2.5, barrel: 16}]

  dozer:
    sprite: dozer
    wreck: dozer_wreck
    layer: ground
    radius: 19
    health: 80
    score: 800
    speed: 58
    patrol: {start: down, pause: 0.35}
    drops: [medal]
    guns: [{pattern: dozer_blast, first: 0.8..1.6, every: 2.6, barrel: 24, sound: enemy_cannon}]

  missile_truck:
    sprite: missile_truck
    wreck: missile_truck_wreck
    layer: ground
    radius: 20
    health: 34
    score: 700
    speed: 40
    path: straight
    drops: [medal]
    guns: [{launch: missile_truck_rocket, first: 0.6..1, every: 2.2, barrel: 12, sound: launch}]

  rooftop_gun:
    sprite: rooftop_gun
    wreck: rooftop_gun_wreck
    layer: ground
    radius: 22
    health: 56
    score: 1000
    turret: {sprite: rooftop_gun_turret, turn: 150}
    drops: [medal]
    guns: [{pattern: rooftop_gun_sweep, first: 0.9, every: 2.2, warn: 0.4, barrel: 26}]

  gasometer:
    sprite: gasometer
    wreck: gasometer_wreck
    layer: ground
    radius: 36
    health: 60
    score: 2000
    death: 0.4
    drops: [medal, medal]

  # Sends up drones until it is brought down.
  office_block:
    sprite: office_block
    damaged: office_block_damaged
    wreck: office_block_wreck
    layer: ground
    radius: 34
    health: 130
    score: 3000
    death: 0.8
    drops: [medal, medal]
    guns: [{launch: quad, first: 0.6, every: 1.6, at: [0, -16], sound: launch}]

  # Armoured until the swarm has fanned out, or it would be shot down in the doorway.
  quad_from_hangar:
    like: quad
    path: quad_spiral
    speed: 190
    guns: []
    moods: {climb: {for: 1.9, next: swarm, armoured: true}, swarm: {}}

  # A gun with `launch` fires enemies. Two of them, one mirrored, make a double spiral.
  quad_hangar:
    sprite: quad_hangar
    wreck: quad_hangar_wreck
    layer: ground
    radius: 30
    health: 320
    score: 8000
    death: 1
    drops: [medal, medal, medal]
    moods:
      shut: {for: 3, next: open, armoured: true}
      open:
        sprite: quad_hangar_open
        sound: siren
        guns:
          - {launch: quad_from_hangar, first: 0.2, every: 0.36, sound: launch}
          - {launch: quad_from_hangar, first: 0.4, every: 0.36, mirror: true, sound: launch}
          - {pattern: ring, first: 1.2, every: 2.4, warn: 0.5}

  # ---- The Skycrane ----
  skycrane_crate:
    sprite: skycrane_crate
    wreck: skycrane_crate_wreck
    radius: 20
    health: 170
    score: 3000
    drops: [medal]
    guns: [{launch: {like: quad, path: weave}, first: 1.4..2, every: 2, at: [0, 15], sound: launch}]

  skycrane:
    sprite: skycrane
    damaged: skycrane_damaged
    radius: 32
    length: 230
    health: 900
    score: 15000
    face: down
    leave: 20
    death: 1.4
    drops: [blast]
    parts:
      left_crate: {enemy: skycrane_crate, at: [-52, 0]}
      right_crate: {enemy: skycrane_crate, at: [52, 0]}
    moods:
      laden:
        exit: {health_below: 0.5, parts_lost: all}
        next: light
        speed: 80
        glide: {to: [160..320, 140..170], every: 3}
        guns:
          - {pattern: skycrane_wash, first: 1.8, every: 3, warn: 0.6, at: [0, 44]}
          - {pattern: burst, first: 3, every: 3, at: [0, 86]}
      light:
        sound: boss_phase
        speed: 120
        glide: {to: [110..370, 130..170], every: 1.8}
        guns:
          - {pattern: skycrane_wash, first: 1, every: 2.2, warn: 0.6, at: [0, 44]}
          - {pattern: needles, first: 1.8, every: 2.2, at: [-34, 60]}
          - {pattern: needles, first: 2.1, every: 2.2, at: [34, 60]}

  # ---- The walkers. They keep their place on the screen, unless their wave gives them the path `walker_pacing` ----
  # Legs are parts with no radius: only pictures. They change step just as that path turns back.
  walker_legs_left:
    sprite: walker_legs_left_advancing
    radius: 0
    length: 196
    moods:
      arrive: {}
      fight: {for: 2.667, next: back_away}
      back_away: {for: 2.667, next: fight, sprite: walker_legs_left}

  walker_legs_right:
    like: walker_legs_left
    sprite: walker_legs_right_advancing
    moods:
      arrive: {}
      fight: {for: 2.667, next: back_away}
      back_away: {for: 2.667, next: fight, sprite: walker_legs_right}

  castor_gatling:
    sprite: castor_gatling
    wreck: walker_arm_wreck
    radius: 16
    health: 330
    score: 4000
    drops: [medal]
    moods: # the guns of `fight` carry on through the hull's later moods, which have other names
      arrive: {}
      fight: {guns: [{pattern: castor_hose, first: 0.6, every: 3.1, at: [0, 36]}]}

  castor_mortar:
    like: castor_gatling
    sprite: castor_mortar
    health: 560
    face: player
    moods:
      arrive: {}
      fight: {guns: [{pattern: flak_burst, first: 1.6, every: 5.4, warn: 0.5, barrel: 22, sound: heavy_cannon}]}

  pollux_rack:
    like: castor_gatling
    sprite: pollux_rack
    moods:
      arrive: {}
      fight: {guns: [{launch: missile_truck_rocket, first: 1..1.6, every: 5.5, at: [0, 28], sound: launch}]}

  pollux_lance:
    like: castor_mortar
    sprite: pollux_lance
    moods:
      arrive: {}
      fight: {guns: [{pattern: pollux_thrust, first: 2.8, every: 4, warn: 0.8, barrel: 38, sound: beam_shot}]}

  # The brawler. No phase names a movement, so its pacing carries on through them all.
  castor:
    boss: true
    title: Castor
    sprite: castor
    wreck: walker_wreck
    layer: ground
    radius: 30
    length: 200
    health: 1500
    score: 60000
    face: down
    leave: 100
    death: 2.6
    speed: 54
    glide: {to: [130..152, 150..240], every: 2.667}
    parts:
      left_legs: {enemy: walker_legs_left, at: [-60, 0]}
      right_legs: {enemy: walker_legs_right, at: [60, 0]}
      left_gatling: {enemy: castor_gatling, at: [-34, 30]}
      right_gatling: {enemy: castor_gatling, at: [34, 30]}
      mortar: {enemy: castor_mortar, at: [0, 44]}
    moods:
      arrive: {for: 2.667, next: fight, path: straight, armoured: true, sound: stomp}
      fight: {exit: {health_below: 0.75, parts_lost: all}, next: stomp}
      stomp:
        exit: {health_below: 0.4}
        next: rampage
        sprite: castor_damaged
        sound: boss_phase
        guns:
          - {pattern: castor_stomp, first: 1.2, every: 3.2, warn: 0.7, at: [0, -10], sound: stomp}
          - {pattern: burst, first: 2.8, every: 3.2, at: [0, 60]}
      rampage:
        sprite: castor_wrecked
        sound: boss_phase
        guns:
          - {pattern: castor_stomp, first: 1.4, every: 3.8, warn: 0.9, at: [0, -10], sound: stomp}
          - {pattern: castor_rampage, first: 3.6, every: 3.8, warn: 0.5, at: [0, 60], sound: heavy_cannon}

  # The marksman.
  pollux:
    like: castor
    title: Pollux
    sprite: pollux
    glide: {to: [328..350, 140..200], every: 2.667}
    parts:
      left_legs: {enemy: walker_legs_left, at: [-60, 0]}
      right_legs: {enemy: walker_legs_right, at: [60, 0]}
      left_rack: {enemy: pollux_rack, at: [-36, 0]}
      right_rack: {enemy: pollux_rack, at: [36, 0]}
      lance: {enemy: pollux_lance, at: [0, 42]}
    moods:
      arrive: {for: 4.1, next: fight, path: straight, armoured: true}
      fight:
        exit: {health_below: 0.75, parts_lost: all}
        next: stars
        guns: [{pattern: pollux_comets, first: 1.2, every: 3.6, warn: 0.6, at: [0, -10]}]
      stars:
        exit: {health_below: 0.4}
        next: galaxy
        sprite: pollux_damaged
        sound: boss_phase
        guns: [{pattern: pollux_constellation, first: 1.2, every: 2.8, warn: 0.6, at: [0, -10], sound: orb}]
      galaxy:
        sprite: pollux_wrecked
        sound: boss_phase
        guns:
          - {pattern: pollux_galaxy, first: 1.4, every: 3.8, warn: 0.8, at: [0, -10]}
          - {pattern: needles, first: 3.6, every: 3.8, at: [0, 56], sound: beam_shot}
