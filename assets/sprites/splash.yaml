cell: [128, 128]
headings: 1
frames: 14
turns: false
fps: 20
loop: false
