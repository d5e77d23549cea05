cell: [256, 256]
headings: 1
frames: 1
