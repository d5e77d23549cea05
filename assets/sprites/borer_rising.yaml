cell: [136, 136]
headings: 1
frames: 8
turns: false
altitude: 4
fps: 12
loop: false
