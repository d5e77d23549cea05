cell: [116, 116]
headings: 1
frames: 1
turns: false
altitude: 3
