cell: [184, 140]
headings: 1
frames: 8
turns: false
fps: 10
loop: false
altitude: 12
