cell: [100, 100]
headings: 16
frames: 1
altitude: 4
