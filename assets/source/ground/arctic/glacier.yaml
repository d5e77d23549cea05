grounded:
  Hulk: [[184, -2170, 168, 2]]
  Crates: [[140, -2250, 40, 0.8]]
  Cabin(Signal): [[346, -2120, 10]]
  RadioMast: [[374, -2150, 0, 0.7]]
