cell: [176, 176]
headings: 16
frames: 1
altitude: 32
rotor:
  sprite: tiltrotor_rotor
  at:
  - [-32, -6]
  - [32, -6]
