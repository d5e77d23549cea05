cell: [136, 128]
headings: 1
frames: 3
turns: false
altitude: 3
fps: 7
loop: false
