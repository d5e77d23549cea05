cell: [132, 136]
headings: 2
frames: 1
altitude: 2
