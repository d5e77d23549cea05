/*SPRITES
size: [62, 62]
shear: 0.3
headings: 16
declare: {WRECKED: 0}
keys: {altitude: 3}
*/
// A rotary cannon between two drums of shells.
#include "garrison.inc"

#declare Model = union {
  object { Slab(<0, 0, -2>, <6.4, 7.4, 10>, 2.6, 3) Livery(Rgb(226, 228, 230)) }
  Gatling(<0, 3.6, 7>, 3, 19)
  Both(union {
    cylinder { <6, 3, -2>, <12, 3, -2>, 4.8 Enamel(Yellow) }
    cylinder { <8.4, 3, -2>, <9.8, 3, -2>, 5 texture { Gunmetal } }
  })
  Eye(<0, 7.2, 1.6>, <2, 1.2, 2>, EyeRed)
  Vent(<0, 7.5, -6>, 2.4, 2.2, 3)
  translate y * 4.4
}

/*PAINT
<path d="M0-9H7V-5H0Z" fill="#22242a"/>
*/
