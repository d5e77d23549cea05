cell: [392, 392]
headings: 1
frames: 1
turns: false
altitude: 22
