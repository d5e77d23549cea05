cell: [96, 96]
headings: 1
frames: 1
turns: false
altitude: 3
