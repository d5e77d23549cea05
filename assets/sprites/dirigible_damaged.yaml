cell: [432, 580]
headings: 1
frames: 1
turns: false
altitude: 60
