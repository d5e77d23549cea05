cell: [152, 152]
headings: 1
frames: 5
turns: false
altitude: 4
fps: 10
loop: false
