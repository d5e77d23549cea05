cell: [144, 144]
headings: 2
frames: 1
altitude: 2
