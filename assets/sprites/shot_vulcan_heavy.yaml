cell: [34, 68]
headings: 1
frames: 1
