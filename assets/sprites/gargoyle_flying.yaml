cell: [184, 140]
headings: 1
frames: 6
turns: false
fps: 15
altitude: 30
