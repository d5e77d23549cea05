cell: [124, 124]
headings: 16
frames: 1
altitude: 30
flames:
- [-4, 18, 3.4]
- [4, 18, 3.4]
