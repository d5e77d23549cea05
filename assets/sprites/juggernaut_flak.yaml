cell: [244, 268]
headings: 16
frames: 1
altitude: 3
