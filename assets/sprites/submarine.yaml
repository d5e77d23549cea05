cell: [260, 260]
headings: 8
frames: 1
altitude: 2
wake: true
