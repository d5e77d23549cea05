cell: [116, 184]
headings: 1
frames: 1
turns: false
altitude: 5
