cell: [128, 128]
headings: 16
frames: 1
turns: true
altitude: 4
