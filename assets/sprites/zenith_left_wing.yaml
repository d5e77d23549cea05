cell: [208, 152]
headings: 1
frames: 4
turns: false
altitude: 4
fps: 6
loop: false
