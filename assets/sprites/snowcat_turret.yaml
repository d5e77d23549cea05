cell: [88, 96]
headings: 8
frames: 1
altitude: 2
