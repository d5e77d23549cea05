cell: [112, 112]
headings: 12
frames: 2
fps: 24
altitude: 30
