cell: [296, 216]
headings: 1
frames: 1
turns: false
altitude: 44
flame_direction: 0
flames:
- [-40, -21, 7]
- [-22, -23, 8]
- [22, -23, 8]
- [40, -21, 7]
