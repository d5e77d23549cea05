/*SPRITES
size: [36, 36]
headings: 8
declare: {WRECKED: 0}
keys: {altitude: 24, flames: [[0, 14, 4.5]]}
*/
// A rocket in flight, large enough to be shot down.
#include "garrison.inc"

#declare Model = union {
  Missile(-z * 14, 3.1, 30, Scarlet)
  cylinder { z * 3, z * 7, 3.2 Enamel(Pitch) }
  Both(object { Wing(array[2] { <2, -3, -12, .8>, <8, -10, -14, .5> }) Enamel(Yellow) })
}
