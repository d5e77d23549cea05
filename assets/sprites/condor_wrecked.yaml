cell: [736, 464]
headings: 1
frames: 1
turns: false
altitude: 66
flame_direction: 0
flames:
- [-44, -56, 13]
- [44, -56, 13]
- [0, -104, 9]
