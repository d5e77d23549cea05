cell: [24, 60]
headings: 1
frames: 1
