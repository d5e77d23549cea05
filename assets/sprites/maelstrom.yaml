cell: [400, 400]
headings: 1
frames: 1
