cell: [32, 40]
headings: 1
frames: 4
fps: 14
