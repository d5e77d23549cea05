cell: [200, 580]
headings: 1
frames: 1
turns: false
