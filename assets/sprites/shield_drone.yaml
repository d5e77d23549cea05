cell: [152, 128]
headings: 1
frames: 1
turns: false
altitude: 30
flame_direction: 0
flames:
- [-7, -21, 4]
- [7, -21, 4]
