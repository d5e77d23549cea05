cell: [132, 132]
headings: 8
frames: 1
altitude: 4
