cell: [180, 180]
headings: 1
frames: 1
turns: false
