cell: [32, 32]
headings: 1
frames: 4
turns: false
fps: 14
