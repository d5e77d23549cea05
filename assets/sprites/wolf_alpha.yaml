cell: [164, 164]
headings: 8
frames: 1
altitude: 34
flames:
- [-4.2, 25, 4.6]
- [4.2, 25, 4.6]
