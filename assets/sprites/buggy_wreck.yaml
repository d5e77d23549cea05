cell: [92, 92]
headings: 4
frames: 1
altitude: 2
