cell: [340, 328]
headings: 1
frames: 1
turns: false
altitude: 6
