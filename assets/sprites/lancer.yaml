cell: [132, 132]
headings: 16
frames: 1
altitude: 30
flames:
- [-3.2, 26, 4.5]
- [3.2, 26, 4.5]
