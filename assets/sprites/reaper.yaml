cell: [224, 192]
headings: 1
frames: 1
turns: false
altitude: 34
