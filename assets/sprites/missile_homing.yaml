cell: [24, 48]
headings: 1
frames: 1
flames:
- [0, 9.5, 3]
