cell: [124, 124]
headings: 16
frames: 1
altitude: 4
