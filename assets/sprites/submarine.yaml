cell: [260, 260]
headings: 6
frames: 1
altitude: 2
wake: true
