cell: [60, 220]
headings: 1
frames: 1
turns: false
altitude: 4
flame_direction: 180
flames:
- [0, 47, 17]
