cell: [112, 112]
headings: 1
frames: 6
turns: false
altitude: 2
fps: 14
loop: false
