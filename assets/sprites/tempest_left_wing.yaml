cell: [416, 432]
headings: 1
frames: 6
turns: false
altitude: 3
fps: 10
