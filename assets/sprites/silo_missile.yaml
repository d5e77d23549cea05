cell: [80, 80]
headings: 16
frames: 1
altitude: 24
flames:
- [0, 15, 5]
