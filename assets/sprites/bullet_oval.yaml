cell: [34, 50]
headings: 1
frames: 4
fps: 14
