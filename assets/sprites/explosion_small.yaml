cell: [128, 128]
headings: 1
frames: 20
turns: false
fps: 40
loop: false
