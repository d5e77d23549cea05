cell: [208, 224]
headings: 1
frames: 6
turns: false
altitude: 5
fps: 20
