cell: [128, 128]
headings: 1
frames: 5
turns: false
fps: 30
altitude: 30
