tempo: 160
opening:
  - [victory]
