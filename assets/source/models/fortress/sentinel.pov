/*SPRITES
size: [62, 62]
zoom: 1.08
headings: 16
grime: 0.25
declare: {WRECKED: 0, DAMAGE: 0}
keys: {altitude: 30, flames: [[-4, 18, 3.4], [4, 18, 3.4]]}
*/
// The guard's fighter: a trident, whose wings curve forward past its eye.
#include "regalia.inc"

#declare Model = union {
  Both(union {
    Scythe(<4, -10>, <26, -12>, <17, 20>, 4.7, 0, Bone)
    Scythe(<5, -8>, <14, -14>, <17, -21>, 2.8, -1, Night)
    Plate(array[5] { <3, 3>, <11, -2>, <15, -10>, <10, -14>, <3, -11> }, 3, .55, Blood)
    object { Pod(<4, 1, 0>, 2.6, -4, -15) texture { Graphite } }
    Nozzle(<4, 1, -15>, 2.4, 3.4)
    Barrel(<8, 0, -2>, .7, 13)
  })
  object {
    Loft(array[4] { <12, 1, 1, 0>, <4, 4.6, 3.4, 0>, <-6, 5, 4, 0>, <-14, 2, 2, 0> }, 1.3)
    texture { Graphite }
  }
  Scythe(<0, 3>, <0, 12>, <0, 26>, 3.2, 2.4, Bone)
  Scythe(<0, -2>, <0, -10>, <0, -22>, 2.4, 5, Bone)
  Jewel(<0, 6, 1>, 2.7, EyeCyan)
}
