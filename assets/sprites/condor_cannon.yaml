cell: [140, 140]
headings: 16
frames: 1
altitude: 3
