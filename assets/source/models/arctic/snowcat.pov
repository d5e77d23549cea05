/*SPRITES
size: [60, 60]
shear: 0.2
sprites:
  snowcat: {headings: 8, declare: {WRECKED: 0}, keys: {altitude: 3}}
  snowcat_wreck: {headings: 4, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A gun carrier on four short tracks, behind a V-shaped plough.
#include "livery.inc"

#declare Hull = union {
  Slab(<0, 2, -3>, <8.4, 5.4, 17>, 2, 3)
  object { Slab(<0, 4, 10.6>, <7.4, 5.4, 5.4>, 2.4, 2.4) Livery(Crimson) }
  box { <-4.6, 7, 12.4>, <4.6, 9.5, 14> Lamp(Amber) }
  Vent(<0, 7.6, -16>, 4.6, 2.4, 3)
  Both(union {
    Caterpillar(<12.4, 0, 8>, <3.8, 3.4, 7.4>, 2.2, .5)
    Caterpillar(<12.4, 0, -12>, <3.8, 3.4, 9>, 2.2, .5)
    object { Slab(<12, 3.4, -12>, <2.6, 2, 5>, 1, 1) Livery(Crimson) }
    object { Plate(array[4] { <0, 26>, <16, 18.6>, <16, 15.6>, <0, 19> }, 0, 4, 1.8) Livery(Bone) }
  })
  Livery(Charcoal)
}

#declare Model = #if (WRECKED) Gutted(Hull, <2, 0, -1>, <7, 8, 10>) #else object { Hull } #end

/*PAINT
<path d="M2-27H5.4L4-16H.6Z M9-27H12.4L11-16H7.6Z" fill="#ce1614"/>
*/
