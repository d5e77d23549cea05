cell: [380, 660]
headings: 1
frames: 1
turns: false
altitude: 0
