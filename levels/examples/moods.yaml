# yaml-language-server: $schema=../squall.schema.json
# Moods: an enemy goes from one state to the next, and each can change its movement, guns, picture and sound.
name: Moods
start: -2900 # the forest

enemies:
  sleeper:
    sprite: bat_asleep
    radius: 19
    health: 30
    score: 600
    face: down
    leave: 12
    moods: # it starts in the first
      # Each time that `for` runs out it looks at `when`, and sleeps again if you are still far away.
      sleep: {for: 0.5..1, when: {player_within: 346}, next: seek}
      seek: {for: 1, sprite: bat_waking, sound: bat_wake, next: attack} # a second's warning
      attack: {for: 2, sprite: bat_flying, sound: bat_swoop, swoop: {depth: 220, sideways: 90}, next: sleep}

  conjurer:
    sprite: wizard_idle
    radius: 22
    health: 70
    score: 2000
    face: down
    leave: 12
    moods:
      sleep: {for: 0.5..1, next: seek}
      seek: {for: 1, warp: {distance: 200..280}, next: attack}
      attack:
        for: 1.6
        next: sleep
        hold: screen
        sprite: wizard_casting
        guns: [{pattern: orb, first: 0.8, warn: 0.8, sound: orb}]

  # Moods can join any movements. `exit` ends one early: this hovers and fires until it is hurt, then charges.
  brawler:
    sprite: wasp
    radius: 21
    health: 80
    score: 1500
    leave: 9
    moods:
      calm:
        glide: {to: [120..360, 140], every: 2}
        guns: [{pattern: three_way, first: 1, every: 1.5}]
        exit: {health_below: 0.6}
        next: furious
      furious: {speed: 190, steer: {chase: 3}, sound: boss_phase}

waves:
  - {enemy: sleeper, x: 240, y: 90, formation: {shape: v, size: 5, spacing: 90}}
  - {at: 4, enemy: sleeper, x: 240, formation: {shape: line, size: 2, spacing: 300}}
  - {at: 7, enemy: conjurer, count: 2, every: 3, x: 60..140}
  - {at: 20, enemy: brawler, count: 2, every: 2}
