cell: [312, 312]
headings: 4
frames: 1
altitude: 4
