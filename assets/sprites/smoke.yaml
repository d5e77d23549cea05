cell: [96, 96]
headings: 1
frames: 4
