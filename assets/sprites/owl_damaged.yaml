cell: [232, 140]
headings: 1
frames: 1
turns: false
altitude: 44
flame_direction: 0
flames:
- [-7, -24, 5]
- [7, -24, 5]
