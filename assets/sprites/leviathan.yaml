cell: [488, 2840]
headings: 1
frames: 1
turns: false
altitude: 5
