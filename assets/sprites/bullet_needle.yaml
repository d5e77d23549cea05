cell: [26, 58]
headings: 1
frames: 4
fps: 14
