cell: [100, 100]
headings: 1
frames: 1
turns: false
altitude: 4
