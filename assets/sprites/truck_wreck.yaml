cell: [104, 104]
headings: 8
frames: 1
altitude: 2
