cell: [132, 96]
headings: 1
frames: 8
turns: false
altitude: 30
fps: 5
