cell: [472, 472]
headings: 2
frames: 1
altitude: 70
