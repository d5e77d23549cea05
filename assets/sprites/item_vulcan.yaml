cell: [68, 68]
headings: 1
frames: 8
turns: false
fps: 12
