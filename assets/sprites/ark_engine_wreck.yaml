cell: [112, 248]
headings: 1
frames: 1
turns: false
altitude: 4
