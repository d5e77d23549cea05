cell: [156, 132]
headings: 1
frames: 1
turns: false
altitude: 30
