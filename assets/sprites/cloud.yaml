cell: [512, 384]
headings: 1
frames: 3
turns: false
