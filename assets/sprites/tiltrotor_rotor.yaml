cell: [104, 104]
headings: 1
frames: 1
