cell: [200, 308]
headings: 1
frames: 1
turns: false
altitude: 70
flame_direction: 180
flames:
- [0, 54, 20]
