cell: [124, 136]
headings: 1
frames: 1
turns: false
altitude: 5
