cell: [168, 168]
headings: 6
frames: 1
altitude: 4
