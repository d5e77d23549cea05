cell: [108, 112]
headings: 1
frames: 16
turns: false
altitude: 4
fps: 10
