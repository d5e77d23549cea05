cell: [136, 148]
headings: 1
frames: 1
turns: false
altitude: 6
