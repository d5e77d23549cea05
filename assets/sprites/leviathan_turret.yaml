cell: [168, 168]
headings: 8
frames: 1
altitude: 4
