cell: [156, 124]
headings: 1
frames: 10
turns: false
altitude: 5
fps: 7
