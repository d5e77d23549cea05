cell: [424, 380]
headings: 1
frames: 1
turns: false
altitude: 4
