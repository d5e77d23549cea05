cell: [92, 108]
headings: 16
frames: 1
altitude: 3
