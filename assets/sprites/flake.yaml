cell: [16, 16]
headings: 1
frames: 1
turns: false
