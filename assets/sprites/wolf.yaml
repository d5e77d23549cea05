cell: [108, 108]
headings: 16
frames: 1
altitude: 30
flames:
- [-3, 18, 3.4]
- [3, 18, 3.4]
