cell: [340, 328]
headings: 1
frames: 5
turns: false
altitude: 6
fps: 6
loop: false
