cell: [176, 392]
headings: 1
frames: 6
turns: false
altitude: 4
fps: 9
