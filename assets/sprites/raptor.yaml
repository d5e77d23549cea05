cell: [132, 132]
headings: 16
frames: 1
altitude: 34
flames:
- [-4, 21, 5]
- [4, 21, 5]
