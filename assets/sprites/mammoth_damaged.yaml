cell: [280, 300]
headings: 1
frames: 2
turns: false
altitude: 5
fps: 12
