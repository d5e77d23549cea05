cell: [200, 200]
headings: 6
frames: 1
altitude: 34
