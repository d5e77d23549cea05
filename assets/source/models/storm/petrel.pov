/*SPRITES
size: [54, 54]
headings: 12
declare: {WRECKED: 0}
keys: {altitude: 30, flames: [[-2.4, 13, 3.4], [2.4, 13, 3.4]]}
*/
// A storm fighter with a seabird's cranked wings and forked tail.
#include "navy.inc"

#declare Model = union {
  union {
    Loft(array[5] { <19, .2, .2, 0>, <13, 2.2, 2, 0>, <4, 4, 3.2, 0>, <-5, 4.6, 3, 0>, <-11, 3.8, 2, 0> }, 1.5)
    Both(union {
      Wing(array[4] { <2, 3, -7, 2>, <11, 10, 1, 1.9>, <18, 4, -2, 1.2>, <24, -9, -10, .4> })
      Blade(array[3] { <4, -6, 1.2, 2>, <6.4, -14, 2, 2.6>, <8.4, -23, .1, .2> })
    })
    Painted(Rgb(226, 232, 234), Bright)
  }
  Canopy(<0, 2.2, 8>, <1.9, 2, 4.4>, Rgb(255, 150, 0))
  Vent(<0, 3.4, -3>, 1.5, 2.4, 3)
  Both(union {
    Pod(<11, 1, 0>, 1.7, 11, 0)
    Barrel(<11, 1, 10>, .5, 7)
    Nozzle(<2.4, 0, -10>, 2, 3)
  })
  texture { Graphite }
}

/*PAINT
<path d="M14-10H26V12H14Z M0-20H3V-13L0-15Z M5 16H10V24H5Z" fill="#dc2410"/>
<path d="M18 1 26-3V12H18Z M3 3 11-4 14-2V2L4 8Z" fill="#20242e"/>
<path d="M13-10H14.4V3H13Z" fill="#20242e"/>
<path class="seam" d="M4.4-6V8M7.6-8V2M0-2H4"/>
*/
