cell: [72, 72]
headings: 1
frames: 1
turns: false
