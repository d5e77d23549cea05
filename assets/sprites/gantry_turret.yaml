cell: [132, 132]
headings: 16
frames: 1
altitude: 4
