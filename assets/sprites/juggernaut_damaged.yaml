cell: [412, 736]
headings: 1
frames: 1
turns: false
altitude: 5
