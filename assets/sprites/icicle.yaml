cell: [88, 88]
headings: 16
frames: 1
altitude: 28
flames:
- [0, 14, 3.6]
