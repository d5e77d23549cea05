cell: [104, 112]
headings: 16
frames: 1
altitude: 3
