cell: [200, 232]
headings: 1
frames: 6
turns: false
altitude: 4
fps: 12
loop: false
