cell: [392, 340]
headings: 1
frames: 2
turns: false
altitude: 34
fps: 20
