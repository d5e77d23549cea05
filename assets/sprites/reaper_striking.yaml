cell: [224, 192]
headings: 1
frames: 4
turns: false
altitude: 34
fps: 14
loop: false
