cell: [108, 108]
headings: 12
frames: 1
altitude: 30
flames:
- [-2.4, 13, 3.4]
- [2.4, 13, 3.4]
