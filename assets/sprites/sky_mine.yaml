cell: [92, 92]
headings: 1
frames: 10
turns: false
altitude: 30
fps: 15
