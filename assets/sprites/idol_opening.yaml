cell: [392, 392]
headings: 1
frames: 6
turns: false
altitude: 22
fps: 7
loop: false
