cell: [136, 128]
headings: 1
frames: 5
turns: false
altitude: 3
fps: 9
loop: false
