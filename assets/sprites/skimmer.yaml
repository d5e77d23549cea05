cell: [96, 96]
headings: 16
frames: 1
altitude: 24
flames:
- [0, 18, 4]
