cell: [92, 92]
headings: 1
frames: 1
altitude: 4
turns: false
