cell: [352, 400]
headings: 1
frames: 1
turns: false
altitude: 14
