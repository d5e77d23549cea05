cell: [440, 352]
headings: 1
frames: 1
turns: false
altitude: 44
flame_direction: 0
flames:
- [-22, -60, 10]
- [22, -60, 10]
