cell: [86, 86]
headings: 1
frames: 12
turns: false
fps: 24
