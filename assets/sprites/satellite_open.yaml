cell: [208, 124]
headings: 1
frames: 5
turns: false
altitude: 30
fps: 10
loop: false
