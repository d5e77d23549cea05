cell: [312, 336]
headings: 1
frames: 1
turns: false
altitude: 40
