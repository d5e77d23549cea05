# yaml-language-server: $schema=../squall.schema.json
# Tanks: ground units move with the landscape, and aircraft pass over them.
name: Tanks
start: -4200 # the airbase
scroll: 32

enemies:
  # Drives until it meets a wall, the side of the field or another tank, then turns clockwise.
  patroller:
    layer: ground
    sprite: tank
    wreck: tank_wreck
    turret: {sprite: tank_turret, turn: 0} # fixed, so it fires the way that it drives
    radius: 19
    health: 45
    score: 400
    speed: 60
    patrol: {start: down, pause: 0.3} # it halts this long to fire
    guns: [{pattern: shell, first: 1, every: 2, barrel: 22, sound: enemy_cannon}]
    drops: [medal]

  # Follows a road instead, while its turret follows you.
  escort:
    like: patroller
    health: 24
    speed: 45
    turret: {sprite: tank_turret, turn: 110}
    path: {points: [[0, 200]], end: stop}

paths:
  taxiway: {points: [[0, 40], [36, 94], [92, 115], [132, 170], [132, 300], [132, 440]], curve: smooth, end: stop}

walls: # x, y, width and height, on the ground: two yards side by side
  - [50, -200, 380, 20]
  - [50, 70, 380, 20]
  - [50, -180, 20, 250]
  - [230, -180, 20, 250]
  - [410, -180, 20, 250]

waves:
  # `place` is on the ground too. Each comes alive just before it scrolls into view.
  - {enemy: patroller, place: [190, -40]}
  - {enemy: patroller, place: [110, -130]}
  - {enemy: patroller, place: [370, -20]}
  - {enemy: patroller, place: [290, -110]}
  - {enemy: fuel_tank, place: [120, -360], formation: {shape: line, size: 2, spacing: 60}}
  - {enemy: escort, place: [300, -420], formation: {shape: column, size: 3, spacing: 64}}
  - {enemy: escort, place: [84, -660], path: taxiway}
  - {enemy: escort, place: [300, -720], formation: {shape: line, size: 2, spacing: 48}}
  - {at: 8, enemy: kite, count: 6, every: 0.4, x: 240} # overhead
