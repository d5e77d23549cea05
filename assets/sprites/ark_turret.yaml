cell: [144, 144]
headings: 8
frames: 1
altitude: 3
