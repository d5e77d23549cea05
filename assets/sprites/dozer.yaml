cell: [132, 136]
headings: 8
frames: 1
altitude: 4
