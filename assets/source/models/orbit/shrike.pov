/*SPRITES
size: [52, 52]
headings: 16
grime: 0.3
declare: {WRECKED: 0}
keys: {altitude: 30, flames: [[0, 16, 5]]}
*/
// The Ark's fighter, with wings swept forward into hooks.
#include "fleet.inc"

#declare Model = union {
  union {
    Loft(array[5] { <15, .2, .2, 0>, <8, 2.6, 2.4, 0>, <0, 4.4, 4, 0>, <-7, 4.6, 4, 0>, <-12, 3, 2.6, 0> }, 1.6)
    Both(Facets(array[6] { <3, 0, -2>, <10, 0, -1>, <14.4, 0, 16>, <18.4, 0, 2>, <13.6, 0, -9>, <3, 0, -11> },
                <12.6, 3.6, -3.4>))
    Painted(Ceramic, Bright)
  }
  Both(union {
    object { Facets(array[3] { <2, 2, -7>, <10, 3, -20>, <2, 2, -14> }, <4.4, 5, -12>) texture { Foil } }
    object { Pod(<7, 1.4, 0>, 2, 2, -10) Plain(Carbon, Gloss) }
    Barrel(<7, 1.4, 1>, .6, 8)
    LightBar(<7, 3.2, -6>, <7, 3.2, -1>, .55)
  })
  Eye(<0, 2.8, 3.4>, <1.5, 1.6, 4>, EyeCyan)
  Nozzle(<0, .6, -12>, 3, 4)
}

/*PAINT
<path d="M11-4 14.4-17 19-3 15 1Z" fill="#f0a81c"/>
<path d="M10-1.6 15 3.4 19-1V2L14 7 9 2Z M0-10 2.6-5 2.4 2 1 12H0Z" fill="#232734"/>
*/
