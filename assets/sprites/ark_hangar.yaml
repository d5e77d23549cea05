cell: [152, 144]
headings: 1
frames: 1
turns: false
altitude: 4
