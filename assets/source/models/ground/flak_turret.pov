/*SPRITES
size: [50, 52]
shear: 0.25
headings: 16
grime: 0.4
declare: {WRECKED: 0}
keys: {altitude: 3}
*/
// A quadruple anti-aircraft gun, at the height of the pit's turntable.
#include "army.inc"

#declare Model = union {
  cylinder { 0, y * 1.6, 8.6 texture { Gunmetal } }
  Slab(<0, 1, -.6>, <3.8, 6.4, 8>, 1.8, 2)
  object { Slab(<0, 6, 2.6>, <1.7, 2, 2>, .7, .6) Glass(Rgb(10, 130, 160)) }
  Vent(<0, 7.5, -4>, 1.5, 1.8, 2)
  Both(union {
    // A gun pod, fed from the drum behind it.
    object { Slab(<6.6, 2, .6>, <3, 4.6, 6>, 1.2, 1) Livery(Red) }
    Barrel(<5.2, 4.8, 6>, .8, 16)
    Barrel(<8, 4.8, 6>, .8, 13)
    cylinder { <4, 4, -7>, <8.8, 4, -7>, 2 texture { Steel } }
  })
  Livery(Ivory)
  translate y * 3
}

/*PAINT
<path d="M3.8-4H10V-2.4H3.8Z" fill="#fff4d8"/>
<path class="seam" d="M4 2H10M0 1H4"/>
*/
