cell: [124, 124]
headings: 8
frames: 1
altitude: 30
flames:
- [-4.4, 23, 6]
- [4.4, 23, 6]
