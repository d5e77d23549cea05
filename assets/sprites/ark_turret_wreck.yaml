cell: [88, 88]
headings: 1
frames: 1
turns: false
altitude: 2
