/*SPRITES
size: [66, 66]
headings: 16
keys: {altitude: 30, flames: [[-3.2, 26, 4.5], [3.2, 26, 4.5]]}
*/
// An interceptor that is little more than a lance with two engines.
#include "airframe.inc"

#declare Armour = union {
  Loft(array[6] { <22, .5, .5, 0>, <14, 2.2, 2, 0>, <4, 3.8, 3.4, 0>, <-5, 4, 4, .5>, <-14, 2.4, 3.8, 1>,
                  <-25, .2, .4, 2> }, 1.8)
  Both(union {
    // A barb behind the point, and the fletching.
    Facets(array[4] { <1, 0, 15>, <6.6, 0, 5>, <6.8, 0, 1.5>, <2.5, 0, 5> }, <3.4, 1.6, 7>)
    Facets(array[5] { <4.4, 0, -1>, <12.6, 0, -17>, <13, 0, -27>, <8.5, 0, -20>, <5, 1, -20> }, <7.6, 2.8, -15>)
  })
  Painted(Rgb(244, 240, 230), Bright)
}

#declare Model = union {
  object { Armour }
  cone { z * 18, 1, z * 30, .15 texture { Steel } }
  Eye(<0, 3, 2>, <1.1, 1.3, 4.6>, EyeCyan)
  Both(union {
    Pod(<3.4, .8, 0>, 2.7, -6, -22)
    Intake(<3.6, .8, -6>, 2.3)
    Nozzle(<3.2, .8, -22>, 2.5, 4.4)
    Vent(<3.6, 3.6, -17>, 1, 2.2, 3)
    Eye(<3.6, 3.3, -11>, <.6, .5, 1.8>, EyeCyan)
    cone { <12.6, .3, -22>, .6, <12.6, .3, -7>, .15 texture { Steel } }
  })
  texture { Graphite }
}

/*PAINT
<path d="M0-23H3V-12L0-15Z M7 11 13 15V28L7 19Z M4.5-9H8V0H4.5Z M0 9 2.4 7V12L0 14Z" fill="#f09a10"/>
<path d="M0-9 1.9-5V2L0 5Z M6 7 13 12V16.5L6 11.5Z" fill="#1c1e28"/>
<path class="seam" d="M0-10.5 3.4-8M0 6.5 4 4M0 17H2"/>
*/
