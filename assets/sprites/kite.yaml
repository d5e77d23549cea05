cell: [96, 96]
headings: 16
frames: 1
altitude: 30
flames:
- [-3.6, 10, 3]
- [3.6, 10, 3]
