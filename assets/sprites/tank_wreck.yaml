cell: [116, 116]
headings: 8
frames: 1
altitude: 2
