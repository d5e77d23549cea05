cell: [168, 408]
headings: 1
frames: 1
turns: false
altitude: 4
