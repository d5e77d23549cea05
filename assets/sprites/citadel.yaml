cell: [912, 640]
headings: 1
frames: 1
turns: false
altitude: 50
flame_direction: 0
flames:
- [-150, -112, 13]
- [150, -112, 13]
- [-92, -128, 15]
- [92, -128, 15]
