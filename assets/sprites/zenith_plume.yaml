cell: [168, 340]
headings: 1
frames: 3
turns: false
fps: 24
