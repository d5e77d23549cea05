cell: [76, 76]
headings: 1
frames: 2
turns: false
altitude: 2
fps: 10
