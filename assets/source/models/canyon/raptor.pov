/*SPRITES
size: [66, 66]
headings: 16
declare: {DAMAGE: 0}
keys: {altitude: 34, flames: [[-4, 21, 5], [4, 21, 5]]}
*/
// An interceptor with a needle nose, and long wings swept forward to a pair of talons.
#include "raiders.inc"

#declare Model = union {
  object {
    Loft(array[6] { <29, .2, .2, 0>, <20, 2, 1.7, 0>, <9, 3.5, 3, 0>, <-3, 5, 3.6, 0>, <-13, 5, 3, 0>, <-23, 1, 1, 0> },
         1.4)
    Armour(White)
  }
  Canopy(<0, 2.2, 11>, <1.9, 2, 5.4>, Rgb(255, 130, 0))
  Both(union {
    Facets(array[6] { <4, 0, -3>, <11, 0, -5>, <25, 0, 7>, <25, 0, 0>, <13, 0, -17>, <4, 0, -15> }, <11, 3.4, -10>)
    Facets(array[4] { <2, 0, 14>, <10, 0, 7>, <10, 0, 4>, <3, 0, 5> }, <4.4, 1.8, 8>)
    Facets(array[4] { <5, 3, -11>, <8, 2, -14>, <12, 6, -26>, <6, 3, -19> }, <7, 5.4, -17>)
    Armour(Blue)
  })
  Both(union {
    Facets(array[4] { <24, 1, 18>, <27, 1, 4>, <25, 1, -6>, <22.6, 1, 4> }, <25, 3.6, 3>)
    object { Pod(<4, 2, 0>, 2.7, -2, -17) texture { Graphite } }
    Nozzle(<4, 2, -17>, 2.6, 4)
    Barrel(<11, 0, -6>, .6, 11)
    Eye(<25, 3, 3>, <.9, .9, 2>, EyeRed)
    Armour(White)
  })
}

/*PAINT
<path d="M8 4 11 5 22-4.4V-1.6L11 8 7 7Z" fill="#eef2f4"/>
<path d="M0-30H3V-21L0-18Z M0-2 2-1V14L0 18Z" fill="#24509a"/>
<path d="M8 20H13V27H8Z" fill="#fab814"/>
<path class="seam" d="M12 13 23 1M14 6 16 9"/>
*/
