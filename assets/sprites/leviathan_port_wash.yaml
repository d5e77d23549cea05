cell: [88, 1800]
headings: 1
frames: 1
turns: false
