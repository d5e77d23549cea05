/*SPRITES
size: [44, 44]
headings: 8
declare: {WRECKED: 0}
keys: {altitude: 26, rotor: {sprite: quad_rotor, at: [[-9.5, -9.5], [9.5, -9.5], [-9.5, 9.5], [9.5, 9.5]]}}
*/
// A drone with four ducted fans and a sting.
#include "garrison.inc"

#declare Model = union {
  Around(union {
    torus { 6.3, 1.15 scale <1, 1.6, 1> translate z * 13.4 Painted(Yellow, Bright) }
    object { Slab(z * 7.4, <1.5, 1.6, 6.6>, .6, .3) texture { Graphite } }
  }, 4, 45)
  object {
    Loft(array[5] { <12, .4, .4, 0>, <7, 3.6, 3, 1>, <0, 5.4, 4.4, 1>, <-7, 3.6, 3, 1>, <-11, .6, .6, 0> }, 1.5)
    Painted(Yellow, Bright)
  }
  Barrel(z * 9, .8, 9)
  Eye(<0, 4, 3.4>, <2.1, 1.6, 2.6>, EyeRed)
}

/*PAINT
<path d="M0-9 3.4-6V0L0 2Z M0 4 5 1V4L0 7Z M9.5-9.5H19V-19H9.5Z M9.5 9.5H19V19H9.5Z" fill="#22242a"/>
<path d="M12-12 18-14 14-18Z M12 12 18 14 14 18Z" fill="#ffc410"/>
*/
