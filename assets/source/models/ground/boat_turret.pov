/*SPRITES
size: [36, 38]
shear: 0.2
headings: 16
grime: 0.5
declare: {WRECKED: 0}
keys: {altitude: 2}
*/
// The gunboat's twin cannon, at the height of its mount.
#include "army.inc"

#declare Model = union {
  Slab(<0, 0, -.4>, <5.2, 4, 5.6>, 2, 2.6)
  object { Slab(<0, 0, 1>, <2.7, 4.3, 4.4>, .8, .5) texture { Gunmetal } }
  Both(Barrel(<1.4, 3.6, 1>, .72, 14))
  object { Slab(<0, 3, -2.6>, <1.8, 2, 1.7>, .6, .6) Enamel(Ivory) }
  Livery(Red)
  translate y * 4.4
}
