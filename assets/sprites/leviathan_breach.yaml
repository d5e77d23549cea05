cell: [180, 220]
headings: 1
frames: 1
turns: false
