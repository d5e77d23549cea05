cell: [180, 180]
headings: 1
frames: 4
turns: false
fps: 9
loop: false
