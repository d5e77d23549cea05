cell: [46, 46]
headings: 1
frames: 8
turns: false
fps: 40
