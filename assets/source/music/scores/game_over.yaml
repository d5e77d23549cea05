tempo: 105
opening:
  - [lament]
