/*SPRITES
size: [36, 36]
headings: 8
declare: {WRECKED: 0}
keys: {altitude: 24, flames: [[0, 14, 4.5]]}
*/
// A rocket in flight, large enough to be shot down. It is red, since the players' missiles are white and yellow.
#include "garrison.inc"

#declare Model = union {
  object {
    Loft(array[5] { <16, .2, .2, 0>, <11, 3.2, 3.2, 0>, <4, 4.2, 4.2, 0>, <-7, 3.6, 3.6, 0>, <-14, 2.8, 2.8, 0> }, 1)
    Plain(Scarlet, Bright)
  }
  cylinder { z * 1, z * 5, 4.3 Enamel(Pitch) }
  Both(object { Wing(array[2] { <2, -3, -12, .8>, <9, -10, -14, .5> }) Plain(Scarlet, Bright) })
}
