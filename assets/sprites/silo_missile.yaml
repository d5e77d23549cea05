cell: [80, 80]
headings: 8
frames: 1
altitude: 24
flames:
- [0, 15, 5]
