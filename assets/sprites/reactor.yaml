cell: [136, 144]
headings: 1
frames: 4
turns: false
altitude: 5
fps: 12
