/*SPRITES
size: [44, 44]
headings: 4
declare: {WRECKED: 0}
keys: {altitude: 26, rotor: {sprite: quad_rotor, at: [[-9.5, -9.5], [9.5, -9.5], [-9.5, 9.5], [9.5, 9.5]]}}
*/
// A drone with four ducted fans and a sting.
#include "garrison.inc"

#declare Model = union {
  Around(union {
    torus { 6.2, 1.7 translate z * 13.4 Painted(Yellow, Bright) }
    cylinder { -y, 0, 6 translate z * 13.4 texture { Gunmetal } }
    object { Slab(z * 7.4, <1.5, 1.6, 6.6>, .6, .3) texture { Graphite } }
  }, 4, 45)
  object {
    Loft(array[5] { <12, .4, .4, 0>, <7, 3.6, 3, 1>, <0, 5.4, 4.4, 1>, <-7, 3.6, 3, 1>, <-11, .6, .6, 0> }, 1.5)
    scale 1.25
    Painted(Rgb(240, 240, 236), Bright)
  }
  Barrel(z * 11, .9, 9)
  Eye(<0, 5.4, 3.4>, <2.6, 2, 3.2>, EyeRed)
}

/*PAINT
<path d="M0-9 3.4-6V0L0 2Z M0 4 5 1V4L0 7Z" fill="#22242a"/>
<path d="M10-10 19-14 14-19Z M10 10 19 14 14 19Z" fill="#22242a"/>
*/
