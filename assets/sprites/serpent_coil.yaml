cell: [92, 92]
headings: 12
frames: 1
altitude: 30
