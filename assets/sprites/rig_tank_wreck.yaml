cell: [112, 120]
headings: 1
frames: 1
turns: false
altitude: 5
