/*SPRITES
size: [78, 66]
facing: 180
grime: 0.3
declare: {WRECKED: 0}
keys: {turns: false, altitude: 30}
sprites:
  phantom: {}
  phantom_open: {frames: 6, keys: {fps: 20, loop: false}}
*/
// A warping craft: a hooded eye between scythes, which spread to show the drive as it fires.
#include "scythe.inc"

#declare Opening = (FRAMES = 1 ? 0 : sin((FRAME + 1) / FRAMES * pi / 2));

#declare Model = union {
  Both(union {
    object { Scythe(1, Opening * 36) translate <3.6, 0, -1> }
    object { Scythe(.72, 44 + Opening * 40) translate <4, -3, -7> }
    object {
      Facets(array[4] { <1, 0, -6>, <6.4, 0, -12>, <5, 0, -27>, <1.6, 0, -15> }, <3.6, 3.6, -13>)
      texture { Foil }
    }
    Barrel(<2.6, 1, 6>, .6, 8 + Opening * 3)
  })
  object {
    Loft(array[5] { <13, .2, .2, 0>, <6, 5.4, 4, 0>, <-2, 8, 6, 0>, <-11, 4.4, 5, 0>, <-23, .2, .3, 0> }, 1.5)
    Plain(Carbon, Gloss)
  }
  object { Facets(array[4] { <0, 7, -2>, <7, 4, -1>, <0, 3, -20>, <-7, 4, -1> }, <0, 9, -6>) Plain(Ceramic, Bright) }
  Eye(<0, 4.6, 2.4>, <2.8, 2.4, 3.4> * (1 + Opening * .45), EyeCyan)
  translate -z
}
