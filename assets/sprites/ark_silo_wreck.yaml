cell: [100, 104]
headings: 1
frames: 1
turns: false
altitude: 4
