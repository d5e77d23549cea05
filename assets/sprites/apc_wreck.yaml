cell: [132, 132]
headings: 2
frames: 1
altitude: 2
