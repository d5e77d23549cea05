/*SPRITES
size: [44, 48]
shear: 0.2
headings: 8
grime: 0.3
declare: {WRECKED: 0}
keys: {altitude: 2}
*/
// The twin gun that snowcats and hovercraft carry.
#include "livery.inc"

#declare Model = union {
  Plate(array[6] { <3.4, 7>, <7, 0>, <5, -7>, <-5, -7>, <-7, 0>, <-3.4, 7> }, 0, 4, 2.6)
  object { Slab(<0, 3, -2>, <2, 2.4, 4>, 1, 1) Livery(Crimson) }
  Both(Barrel(<2.1, 2, 4>, .95, 15))
  Livery(Bone)
  translate y * 8
}
