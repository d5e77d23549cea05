cell: [280, 300]
headings: 1
frames: 3
turns: false
altitude: 5
fps: 15
