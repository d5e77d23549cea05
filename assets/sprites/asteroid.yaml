cell: [200, 200]
headings: 1
frames: 12
turns: false
altitude: 30
fps: 10
