cell: [96, 192]
headings: 1
frames: 1
turns: false
altitude: 3
flame_direction: 0
flames:
- [-9.6, -42, 10]
- [9.6, -42, 10]
