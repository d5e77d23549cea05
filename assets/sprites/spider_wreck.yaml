cell: [136, 136]
headings: 4
frames: 1
altitude: 2
