cell: [136, 128]
headings: 1
frames: 1
turns: false
altitude: 3
