/*SPRITES
size: [36, 36]
headings: 16
declare: {DAMAGE: 0}
keys: {altitude: 24, flames: [[0, 14, 4]]}
*/
// The Juggernaut's guided rocket, fat enough to shoot down.
#include "raiders.inc"

#declare Model = union {
  Missile(-z * 13, 3.4, 29, Red)
  Nozzle(-z * 12, 2.8, 3)
  cylinder { z * 2, z * 6, 3.5 Plain(Blue, Bright) }
  Both(object { Wing(array[2] { <2, -2, -12, 1>, <9, -10, -14, .5> }) Plain(Blue, Bright) })
}
