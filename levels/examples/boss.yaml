# yaml-language-server: $schema=../squall.schema.json
# A boss is an enemy with parts, and its phases are moods.
name: Boss
start: -6300

enemies:
  wing_gun: # a part is an enemy like any other
    sprite: condor_turret
    wreck: condor_turret_wreck
    radius: 16
    health: 70
    score: 3000
    face: player
    drops: [vulcan]
    moods: # a part follows its hull into a mood of the same name
      arrive: {armoured: true}
      guarded: {guns: [{pattern: twin_shells, first: 0.5..1.5, every: 1.8, barrel: 22, sound: enemy_cannon}]}

  albatross:
    boss: true # a warning, a gauge and music, and the stage waits for it
    title: Albatross
    sprite: bomber
    radius: 30
    health: 600
    score: 50000
    face: down
    leave: 32 # the time-out
    death: 2.5 # it burns this long, while what is left of its parts blows up
    parts:
      left: {enemy: wing_gun, at: [-54, 0]}
      right: {enemy: wing_gun, at: [54, 0]}
    moods:
      arrive: {for: 2, next: guarded, armoured: true, glide: {to: [240, 150]}}
      guarded:
        exit: {parts_lost: [left, right], health_below: 0.7} # whichever comes first
        next: exposed
        speed: 50
        glide: {to: [170..310, 150], every: 3}
        guns: [{pattern: ring, first: 1, every: 1.6}]
      exposed:
        exit: {health_below: 0.35}
        next: desperate
        sound: boss_phase
        speed: 90
        glide: {to: [130..350, 120..200], every: 2.5}
        guns: [{pattern: spiral, every: 3, warn: 0.8}]
      desperate:
        sprite: bomber_damaged
        sound: boss_phase
        speed: 160
        glide: {to: [100..380, 120..240], every: 1.5}
        guns: [{pattern: flak_burst, every: 1.2, warn: 0.5}, {pattern: needles, first: 1, every: 1.2}]

cues:
  - {at: 3, scroll: 0, over: 3} # stop for the fight

waves:
  - {enemy: carrier, x: 240, speed: 150}
  - {at: 3, enemy: albatross, x: 240}
