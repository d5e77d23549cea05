cell: [88, 88]
headings: 1
frames: 4
altitude: 3
turns: false
fps: 14
