/*SPRITES
size: [44, 46]
shear: 0.25
headings: 16
declare: {WRECKED: 0}
keys: {altitude: 2}
*/
// The carrier's twin cannon, at the height of its roof.
#include "garrison.inc"

#declare Model = union {
  Slab(<0, 0, -.6>, <5, 4, 6.4>, 1.6, 2.6)
  Both(union {
    object { Slab(<5.4, .6, 0>, <1.9, 3, 4.4>, .8, .8) Enamel(Pewter) }
    Barrel(<4.6, 2.2, 4>, .95, 13)
  })
  Eye(<0, 3.9, 2>, <1.8, 1, 1.8>, EyeRed)
  object { Slab(<0, 3.4, -3.4>, <2.6, 1.2, 1.6>, .4, .4) Enamel(Yellow) }
  Enamel(Pitch)
  translate y * 11
}
