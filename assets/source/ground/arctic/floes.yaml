afloat:
  Icebreaker: [[350, -870, -20, 1.15]]
grounded:
  Cabin(Signal): [[246, -770, -8]]
  Tent: [[222, -724, 60], [282, -722, 20]]
  Crates: [[300, -790, 30]]
  Drums: [[276, -812, 10]]
