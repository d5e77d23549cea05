cell: [168, 168]
headings: 16
frames: 1
altitude: 4
