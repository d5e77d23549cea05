cell: [208, 224]
headings: 1
frames: 8
turns: false
altitude: 5
fps: 26
