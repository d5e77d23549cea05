cell: [76, 76]
headings: 12
frames: 1
altitude: 24
flames:
- [0, 14, 4]
