cell: [24, 24]
headings: 1
frames: 8
