cell: [80, 60]
headings: 1
frames: 8
turns: false
fps: 12
