cell: [40, 40]
headings: 1
frames: 1
turns: false
altitude: 5
