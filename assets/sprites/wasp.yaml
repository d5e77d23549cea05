cell: [120, 120]
headings: 16
frames: 1
altitude: 30
flames:
- [0, 8, 5]
