cell: [200, 200]
headings: 1
frames: 1
turns: false
