/*SPRITES
size: [40, 40]
headings: 8
grime: 0.2
declare: {WRECKED: 0}
keys: {altitude: 24, flames: [[0, 15, 5]]}
*/
// The fat, dark missile that silos and the gantry launch. It must not be taken for one of the players' own.
#include "livery.inc"

#declare Model = union {
  Loft(array[5] { <18, .2, .2, 0>, <13, 2.9, 2.9, 0>, <6, 3.9, 3.9, 0>, <-8, 3.7, 3.7, 0>, <-12, 3, 3, 0> }, 1)
  Both(union {
    Plate(array[4] { <2, -2>, <9.6, -10>, <9.6, -15>, <2, -11> }, -.4, 1, 1.2)
    Plate(array[3] { <2, 10>, <7, 3>, <2, 4> }, -.4, 1, 1)
    Livery(Crimson)
  })
  Nozzle(-z * 11, 3, 4)
  Livery(Charcoal)
}

/*PAINT
<path d="M0-19H4V-10H0Z" fill="#e01a14"/>
<path d="M0-10H3.8V-7.4H0Z M0 2H3.7V4H0Z" fill="#f0c030"/>
*/
