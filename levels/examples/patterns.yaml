# yaml-language-server: $schema=../squall.schema.json
# Patterns: a list of steps that a gun runs, and that a bullet can run too.
name: Patterns
start: -7100
scroll: 30
rules: {linger: 40} # or the stage would end 20 seconds after its one spawn

patterns:
  # Three fans at the player. Any number can depend on the difficulty.
  fans:
    - repeat:
        times: 3
        do:
          - fire: {aim: player, count: {easy: 3, normal: 5, hard: 7}, spread: 60, speed: 170, bullet: oval}
          - wait: 0.2

  # Each ring is turned a little from the one before.
  whirl:
    - repeat:
        times: forever
        do:
          - fire: {aim: previous, offset: 11, ring: {easy: 3, normal: 5, hard: 7}, speed: 120}
          - wait: 0.14

  # `then` is a pattern for each bullet. A turn or a change of speed goes on while later steps run.
  petals:
    - fire: {ring: 18, speed: 120, then: [turn: {by: 70, over: 2}]}
    - fire: {ring: 18, speed: 120, then: [turn: {by: -70, over: 2}], bullet: small}

  fireworks:
    - fire:
        aim: 130..230 # a heading: 180 is straight down
        speed: 220
        bullet: star
        then:
          - accelerate: {to: 0, over: 1.2}
          - wait: 1.2
          - split: {ring: 14, speed: 110, bullet: needle, expire: 3}

enemies:
  battery:
    sprite: bomber
    damaged: bomber_damaged
    radius: 30
    span: 36
    health: 1000
    score: 20000
    face: down
    death: 1
    leave: 26
    glide: {to: [240, 170]}
    moods: # one for each pattern; a pattern stops when its mood ends
      fans: {for: 5, next: whirl, guns: [{pattern: fans, first: 1.5, every: 1.5}]}
      whirl: {for: 6, next: petals, guns: [{pattern: whirl, warn: 0.8}]}
      petals: {for: 7, next: fireworks, guns: [{pattern: petals, first: 1.2, every: 1.1}]}
      fireworks: {guns: [{pattern: fireworks, first: 1, every: 0.9}]}

waves:
  - {at: 1, enemy: battery, x: 240}
