cell: [136, 136]
headings: 16
frames: 1
altitude: 4
