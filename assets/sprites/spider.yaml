cell: [136, 136]
headings: 4
frames: 6
fps: 14
altitude: 5
