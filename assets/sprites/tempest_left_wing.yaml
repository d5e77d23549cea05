cell: [400, 432]
headings: 1
frames: 1
turns: false
altitude: 3
