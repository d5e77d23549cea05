/*SPRITES
size: [48, 48]
headings: 16
declare: {DAMAGE: 0}
keys: {altitude: 24, flames: [[0, 18, 4]]}
*/
// A hover bike: a long spine, slung between two ducted fans, behind a pair of steering vanes.
#include "raiders.inc"

#declare Model = union {
  object {
    Loft(array[5] { <15, .5, .5, 1>, <9, 2.4, 2, 1>, <0, 3.4, 3, 1>, <-9, 3, 3, 1>, <-14, 2.4, 2.4, 1> }, 1.3)
    Armour(White)
  }
  Nozzle(<0, 1, -14>, 2.5, 4)
  Eye(<0, 3, 5.6>, <1.5, 1.4, 3.2>, EyeRed)
  object { Slab(<0, 2, -5>, <1.9, 3.4, 5>, 1.2, 1) Armour(Navy) }
  Both(union {
    Fan(<10, 1.6, -7>, 4.8)
    torus { 6, 1.5 scale <1, 1.4, 1> translate <10, 1, -7> Armour(Blue) }
    Facets(array[4] { <2, 1, 4>, <15, 2, -1>, <16.6, 2, -5>, <3, 1, -1> }, <6, 4.4, .4>)
    Facets(array[4] { <3.2, 0, 22>, <7.4, 0, 12>, <5, 0, 6>, <2.6, 0, 11> }, <4.4, 2.6, 12>)
    cylinder { <2, 0, 0>, <4, 0, 10>, .7 texture { Steel } }
    Armour(White)
  })
}

/*PAINT
<path d="M2-23H8V-14L2-17Z M0-16H2V-9.4H0Z" fill="#2c62b4"/>
<path d="M11-2H17V5H14Z" fill="#fab814"/>
*/
