cell: [280, 300]
headings: 1
frames: 1
turns: false
altitude: 5
