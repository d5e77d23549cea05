cell: [136, 136]
headings: 1
frames: 4
turns: false
altitude: 4
fps: 20
