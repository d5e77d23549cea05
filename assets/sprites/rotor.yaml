cell: [152, 152]
headings: 1
frames: 1
