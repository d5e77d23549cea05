cell: [124, 124]
headings: 8
frames: 1
altitude: 4
