cell: [328, 520]
headings: 1
frames: 1
turns: false
altitude: 60
flame_direction: 0
flames:
- [-24, -66, 10]
- [24, -66, 10]
