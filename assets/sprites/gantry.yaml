cell: [700, 580]
headings: 1
frames: 1
turns: false
altitude: 5
