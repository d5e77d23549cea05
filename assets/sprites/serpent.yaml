cell: [132, 132]
headings: 12
frames: 1
altitude: 30
