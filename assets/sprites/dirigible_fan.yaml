cell: [100, 100]
headings: 1
frames: 4
turns: false
altitude: 3
fps: 30
