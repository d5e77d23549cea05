cell: [744, 1600]
headings: 1
frames: 1
turns: false
altitude: 0
flame_direction: 0
flames:
- [-15, -146, 20]
- [15, -146, 20]
