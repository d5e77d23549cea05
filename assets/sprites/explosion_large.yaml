cell: [352, 352]
headings: 1
frames: 32
turns: false
fps: 27
loop: false
