cell: [240, 260]
headings: 16
frames: 1
altitude: 3
