cell: [432, 320]
headings: 1
frames: 1
turns: false
altitude: 4
