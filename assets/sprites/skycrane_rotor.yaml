cell: [264, 264]
headings: 1
frames: 1
