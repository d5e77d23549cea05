cell: [112, 112]
headings: 8
frames: 1
altitude: 3
