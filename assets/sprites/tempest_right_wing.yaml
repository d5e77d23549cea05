cell: [400, 432]
headings: 1
frames: 4
turns: false
altitude: 3
fps: 8
loop: false
