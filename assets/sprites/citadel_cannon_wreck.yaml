cell: [128, 208]
headings: 1
frames: 1
turns: false
altitude: 4
