cell: [148, 148]
headings: 8
frames: 1
altitude: 4
wake: true
