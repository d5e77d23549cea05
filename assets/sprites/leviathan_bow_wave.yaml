cell: [560, 840]
headings: 1
frames: 1
turns: false
