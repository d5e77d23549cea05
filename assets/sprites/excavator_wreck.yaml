cell: [416, 408]
headings: 1
frames: 1
turns: false
altitude: 5
