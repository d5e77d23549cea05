cell: [92, 92]
headings: 16
frames: 1
altitude: 4
