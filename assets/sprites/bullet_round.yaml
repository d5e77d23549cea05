cell: [42, 42]
headings: 1
frames: 4
turns: false
fps: 14
