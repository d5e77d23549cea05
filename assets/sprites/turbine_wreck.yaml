cell: [208, 224]
headings: 1
frames: 1
turns: false
altitude: 5
