cell: [24, 128]
headings: 1
frames: 4
fps: 30
