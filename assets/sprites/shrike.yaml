cell: [104, 104]
headings: 16
frames: 1
altitude: 30
flames:
- [0, 16, 5]
