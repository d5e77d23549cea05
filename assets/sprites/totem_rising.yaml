cell: [116, 184]
headings: 1
frames: 7
turns: false
altitude: 5
fps: 12
loop: false
