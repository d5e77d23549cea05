cell: [80, 160]
headings: 1
frames: 1
turns: false
altitude: 4
