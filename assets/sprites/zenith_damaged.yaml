cell: [440, 556]
headings: 1
frames: 1
turns: false
altitude: 70
