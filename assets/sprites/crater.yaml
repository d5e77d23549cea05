cell: [128, 128]
headings: 1
frames: 3
turns: false
