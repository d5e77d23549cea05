cell: [196, 196]
headings: 16
frames: 1
altitude: 30
rotor:
  sprite: rotor
  at:
  - [0, 0]
