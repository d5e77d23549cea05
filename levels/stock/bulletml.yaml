# The level that a BulletML file is played in. The file takes the place of this gun's pattern.
scroll: 20
start: -7100
rules:
  linger: 600
  ship: {lives: 9}
enemies:
  gun: {sprite: wizard_casting, radius: 0, face: down, hold: screen, guns: [aimed]}
waves:
  - {enemy: gun, x: 240, y: 160}
