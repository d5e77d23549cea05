cell: [500, 500]
headings: 1
frames: 1
