cell: [72, 72]
headings: 16
frames: 1
altitude: 24
flames:
- [0, 14, 4]
