cell: [64, 64]
headings: 1
frames: 12
turns: false
fps: 20
