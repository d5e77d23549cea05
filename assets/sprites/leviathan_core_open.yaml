cell: [180, 180]
headings: 1
frames: 3
turns: false
fps: 8
loop: false
