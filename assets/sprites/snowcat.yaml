cell: [120, 120]
headings: 12
frames: 1
altitude: 3
