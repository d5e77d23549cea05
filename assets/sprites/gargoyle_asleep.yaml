cell: [184, 140]
headings: 1
frames: 1
turns: false
altitude: 4
