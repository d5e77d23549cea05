cell: [108, 108]
headings: 1
frames: 1
turns: false
altitude: 4
