cell: [76, 76]
headings: 1
frames: 1
turns: false
altitude: 2
