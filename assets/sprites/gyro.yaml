cell: [156, 156]
headings: 16
frames: 1
altitude: 32
rotor:
  sprite: rotor
  at:
  - [0, 0]
