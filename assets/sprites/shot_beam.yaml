cell: [48, 48]
headings: 1
frames: 8
fps: 30
