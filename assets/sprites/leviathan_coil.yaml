cell: [92, 92]
headings: 1
frames: 3
turns: false
fps: 14
altitude: 4
