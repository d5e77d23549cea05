cell: [88, 88]
headings: 4
frames: 1
altitude: 26
rotor:
  sprite: quad_rotor
  at:
  - [-9.5, -9.5]
  - [9.5, -9.5]
  - [-9.5, 9.5]
  - [9.5, 9.5]
