# yaml-language-server: $schema=../squall.schema.json
# Paths: an enemy flies from point to point at a constant speed.
name: Paths
start: -1500

paths: # each point is an offset from wherever the enemy appears
  # Straight lines. After the last point it keeps its heading and leaves.
  zigzag: [[0, 120], [140, 220], [0, 320], [140, 420]]
  # The same speed all the way round a curve through the points.
  curl: {points: [[0, 220], [70, 340], [190, 320], [200, 200], [90, 170], [40, 300], [120, 700]], curve: smooth}
  # The other endings: stay on the last point, go round again, or fly it backwards.
  perch: {points: [[0, 150]], end: stop}
  circuit: {points: [[120, 170], [0, 300], [-120, 170]], curve: smooth, end: loop}
  sentry: {points: [[0, 130], [320, 130]], end: bounce}

enemies:
  scout: {sprite: dart, speed: 190, path: zigzag}
  curler: {like: scout, sprite: dart_red, health: 3, speed: 230, path: curl, guns: [{pattern: aimed, first: 1..2}]}
  circler: {sprite: kite, radius: 17, health: 5, speed: 170, path: circuit, leave: 9} # or it would circle forever
  guard:
    sprite: wasp
    radius: 21
    health: 12
    score: 400
    leave: 7
    path: perch
    guns: [{pattern: three_way, first: 1.2, every: 2}]

waves:
  # `together` draws x once, so they follow their leader. `mirror` flips the path, not x.
  - {at: 1, enemy: scout, count: 6, every: 0.25, x: 60..120, together: true}
  - {after: 2.5, enemy: scout, count: 6, every: 0.25, x: 360..420, together: true, mirror: true}
  - {after: 3.5, enemy: curler, count: 10, every: 0.18, x: 60}
  - {after: 0, enemy: curler, count: 10, every: 0.18, x: 420, mirror: true}
  # A formation flies one path side by side.
  - {after: 6, enemy: guard, x: 240, formation: {shape: line, size: 2, spacing: 280}}
  - {after: 1, enemy: circler, count: 10, every: 0.4, x: 240}
  # A wave can give an enemy another path and speed.
  - {after: 7, enemy: guard, x: 80, path: sentry, speed: 160}
  - {after: 2, enemy: scout, count: 3, every: 1.5, x: 130..350, formation: v, path: [[0, 100]]}
