cell: [100, 104]
headings: 16
frames: 1
altitude: 2
