/*SPRITES
headings: 8
grime: 0.3
declare: {WRECKED: 0}
keys: {altitude: 3}
sprites:
  orbit_rail_gun: {size: [56, 56]}
  ark_turret: {size: [72, 72], zoom: 1.3}
*/
// A turret whose two rails have the charge glowing between them.
#include "fleet.inc"

#declare Model = union {
  cylinder { -y, y, 11.4 texture { Gunmetal } }
  object {
    Plate(array[6] { <-5, -11>, <5, -11>, <10.4, -3>, <7, 9>, <-7, 9>, <-10.4, -3> }, 0, 7, 3.2)
    Painted(Gold, Bright)
  }
  object { Slab(<0, 5, -2>, <2.8, 3.6, 7.6>, 1.2, 1.4) Plain(Carbon, Gloss) }
  Eye(<0, 8.4, 0>, <1.4, 1, 2.6>, EyeCyan)
  LightBar(<0, 3, 7>, <0, 3, 21>, .8)
  Both(union {
    object { Plate(array[4] { <1.1, 5>, <5, 5>, <3.6, 21>, <1.1, 26> }, 2, 3.4, .9) Plain(Ceramic, Bright) }
    box { <0, 2, 11>, <5, 5.8, 13> texture { Gunmetal } }
  })
}

/*PAINT
<path d="M3 1 11-2V1L3 4Z" fill="#232734"/>
*/
