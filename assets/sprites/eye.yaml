cell: [152, 152]
headings: 12
frames: 1
altitude: 3
