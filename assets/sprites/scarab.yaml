cell: [120, 120]
headings: 8
frames: 3
altitude: 3
fps: 12
