afloat:
  OilRig: [[380, -8520, 12, 1.1]]
