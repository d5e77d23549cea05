cell: [156, 132]
headings: 1
frames: 6
turns: false
altitude: 30
fps: 20
loop: false
