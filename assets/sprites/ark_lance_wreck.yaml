cell: [128, 232]
headings: 1
frames: 1
turns: false
altitude: 4
