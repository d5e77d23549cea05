cell: [64, 64]
headings: 1
frames: 4
