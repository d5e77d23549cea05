cell: [224, 224]
headings: 1
frames: 28
turns: false
fps: 35
loop: false
