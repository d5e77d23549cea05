cell: [112, 280]
headings: 1
frames: 1
turns: false
altitude: 5
