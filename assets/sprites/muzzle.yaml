cell: [32, 96]
headings: 1
frames: 3
