cell: [152, 128]
headings: 1
frames: 4
turns: false
altitude: 30
flame_direction: 0
flames:
- [-7, -21, 4]
- [7, -21, 4]
fps: 18
loop: false
