/*SPRITES
size: [44, 44]
headings: 8
grime: 0.25
declare: {WRECKED: 0}
keys: {altitude: 28, flames: [[0, 14, 3.6]]}
*/
// A throwaway drone: a long spike through a ring.
#include "livery.inc"

#declare Model = union {
  object { Plate(array[4] { <0, 20>, <4.6, -2>, <0, -13>, <-4.6, -2> }, 0, 4.6, 4) Livery(Ash) }
  torus { 10, 2.2 scale <1.1, .8, .85> translate <0, -1, -4> Livery(Crimson) }
  Both(union {
    Plate(array[4] { <2, 0>, <13, -4>, <15, -13>, <2, -6> }, 0, 2, 1.6)
    Plate(array[4] { <11.6, 8>, <14, -4>, <12, -9>, <9.6, -4> }, .6, 3, 2)
  })
  sphere { 0, 1 scale <1.6, 1.4, 3.4> translate <0, 5, -1> Lamp(Amber) }
  Nozzle(<0, 1, -10>, 2.6, 4.4)
  Livery(Charcoal)
}

/*PAINT
<path d="M0-21H3V-12L0-9Z" fill="#e8e4d8"/>
<path d="M0-9 3-12V-9L0-6Z" fill="#ce1614"/>
<path d="M0-6 4-10 6 14H0Z" fill="#40444e"/>
*/
