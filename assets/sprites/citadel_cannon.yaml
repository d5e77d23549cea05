cell: [112, 336]
headings: 1
frames: 1
turns: false
altitude: 4
