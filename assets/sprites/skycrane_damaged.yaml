cell: [300, 352]
headings: 1
frames: 1
turns: false
altitude: 54
rotor:
  sprite: skycrane_rotor
  at:
  - [0, 44]
  - [0, -58]
