cell: [840, 340]
headings: 1
frames: 1
turns: false
