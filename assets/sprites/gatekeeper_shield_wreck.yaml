cell: [112, 112]
headings: 1
frames: 1
turns: false
altitude: 4
