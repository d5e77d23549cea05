cell: [72, 72]
headings: 1
frames: 1
altitude: 3
turns: false
