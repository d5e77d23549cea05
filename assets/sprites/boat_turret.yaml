cell: [72, 76]
headings: 16
frames: 1
altitude: 2
