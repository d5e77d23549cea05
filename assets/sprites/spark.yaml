cell: [8, 32]
headings: 1
frames: 1
