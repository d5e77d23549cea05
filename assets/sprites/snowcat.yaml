cell: [120, 120]
headings: 8
frames: 1
altitude: 3
