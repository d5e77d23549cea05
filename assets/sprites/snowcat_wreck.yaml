cell: [120, 120]
headings: 4
frames: 1
altitude: 2
