cell: [48, 48]
headings: 1
frames: 6
fps: 36
loop: false
