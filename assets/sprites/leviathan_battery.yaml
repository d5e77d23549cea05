cell: [312, 312]
headings: 8
frames: 1
altitude: 4
