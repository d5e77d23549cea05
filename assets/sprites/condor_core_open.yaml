cell: [88, 88]
headings: 1
frames: 8
turns: false
altitude: 2
fps: 16
loop: false
