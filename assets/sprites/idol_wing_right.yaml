cell: [352, 400]
headings: 1
frames: 5
turns: false
altitude: 14
fps: 6
loop: false
