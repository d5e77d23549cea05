cell: [176, 176]
headings: 1
frames: 5
turns: false
altitude: 4
fps: 30
