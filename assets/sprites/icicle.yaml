cell: [88, 88]
headings: 8
frames: 1
altitude: 28
flames:
- [0, 14, 3.6]
