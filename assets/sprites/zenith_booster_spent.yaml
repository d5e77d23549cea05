cell: [60, 220]
headings: 2
frames: 1
turns: true
altitude: 50
flame_direction: 180
flames: []
