# yaml-language-server: $schema=../squall.schema.json
# Glide: a smooth move that speeds up, eases in, and brakes before it takes a new target.
# It moves hovering craft, and the view whenever a cue takes it from the player.
name: Camera
start: -5100
scroll: 45

enemies:
  hoverer:
    sprite: gunship
    radius: 26
    health: 60
    score: 1500
    speed: 300 # the most that it reaches
    face: player
    leave: 6
    glide: {to: [100..380, 100..240], every: 1.5} # a fresh place in the field each time
    guns: [{pattern: burst, first: 1, every: 1.5, barrel: 36}]
  racer: {sprite: lancer, score: 250, speed: 330, path: [[0, 100]]}

cues: # timed as waves are
  - {at: 2, pan: -40} # look left; the ship cannot leave the view
  - {at: 5, pan: 40}
  - {at: 8, pan: player, scroll: 0, over: 2} # give the view back, and stop for a fight
  - {at: 11, wait_for: hoverer, scroll: 420, over: 2} # when it is over, race out to sea
  - {after: 9, scroll: 45, over: 3}

waves:
  - {at: 2, enemy: racer, count: 5, every: 0.3, x: 0} # only a view that looks left shows these well
  - {at: 5, enemy: racer, count: 5, every: 0.3, x: 480}
  - {at: 9, enemy: hoverer, x: 240, formation: {shape: line, size: 2, spacing: 240}}
  # Stage time stood still at 11 while the cue waited, so these always come with the race.
  - {at: 12.5, enemy: racer, count: 6, every: 1.2, x: 110..370, formation: {shape: v, size: 3}}
  - {at: 21, enemy: hoverer, x: 240}
