cell: [28, 28]
headings: 1
frames: 1
