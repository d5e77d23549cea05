cell: [16, 28]
headings: 1
frames: 3
