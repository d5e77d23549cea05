cell: [416, 432]
headings: 1
frames: 1
turns: false
altitude: 3
