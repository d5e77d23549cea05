cell: [528, 480]
headings: 1
frames: 1
turns: false
