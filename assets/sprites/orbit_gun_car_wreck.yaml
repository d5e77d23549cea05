cell: [72, 124]
headings: 1
frames: 1
turns: false
altitude: 3
