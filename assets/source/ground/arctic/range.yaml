afloat:
  Submarine: [[356, -7994, 22, 1.25]]
