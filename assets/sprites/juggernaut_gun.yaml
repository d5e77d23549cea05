cell: [132, 148]
headings: 16
frames: 1
altitude: 3
