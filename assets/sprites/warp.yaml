cell: [160, 160]
headings: 1
frames: 1
