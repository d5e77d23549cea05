cell: [208, 152]
headings: 1
frames: 1
turns: false
altitude: 4
