cell: [112, 128]
headings: 1
frames: 9
turns: false
altitude: 44
flames:
- [-4.4, 25, 5]
- [4.4, 25, 5]
