cell: [200, 200]
headings: 8
frames: 1
altitude: 34
