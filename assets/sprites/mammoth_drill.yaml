cell: [56, 108]
headings: 1
frames: 4
turns: false
altitude: 4
fps: 24
