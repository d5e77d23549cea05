afloat:
  Lightship: [[392, 300, 24, 1.1]]
  Buoy: [[150, 20, 0, 1.5], [330, -60, 0, 1.5], [320, -760, 0, 1.5]]
aloft:
  object { Lighthouse translate y * 15 }: [[62, -598, 0, 1.15]]
  object { SlateHouse translate y * 15 }: [[52, -552, 70, 1.2]]
