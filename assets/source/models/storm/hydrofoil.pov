/*SPRITES
size: [66, 66]
headings: 8
shear: 0.15
declare: {WRECKED: 0}
keys: {altitude: 5, wake: true}
*/
// A torpedo boat up on its foils: a dagger between two outriggers.
#include "navy.inc"

#declare Model = union {
  union {
    Both(Facets(array[5] { <0, 1, 31>, <6.4, 0, 8>, <7.4, 0, -16>, <5, 0, -23>, <0, 5, -23> }, <0, 6, 2>))
    Both(object { Blade(array[4] { <17, 8, .1, .2>, <18, -4, 2.6, 4>, <18, -17, 2.4, 3.4>, <19, -24, .4, .5> }) })
    Painted(Haze, Bright)
  }
  object { House(<0, 2, -9>, <5, 4.6, 11>, .6, 2) Livery(Teak) }
  Bridge(<0, 4, 3>, <5.4, 5, 6.6>)
  Vent(<0, 7, -13>, 2.2, 3.4, 3)
  Both(union {
    Wing(array[2] { <4, -3, -13, 1.6>, <18, -10, -17, 1.1> })
    object { Wing(array[2] { <1, 20, 15, .8>, <11, 14, 12, .4> }) Enamel(Red) }
    Missile(<11.4, 2.6, -16>, 1.7, 22, Red)
    Nozzle(<3, 2, -21>, 2.6, 4)
    Barrel(<1.6, 5, 8>, .6, 11)
  })
  Livery(Slate)
}

/*PAINT
<path d="M0-32H4L7-10 0-19Z M14-9H22V5L14 1Z M14 17H22V20H14Z" fill="#d42412"/>
<path class="seam" d="M0-16 7-7M15 9H21"/>
*/
