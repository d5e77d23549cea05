/*SPRITES
size: [38, 38]
headings: 12
declare: {WRECKED: 0}
keys: {altitude: 24, flames: [[0, 14, 4]]}
*/
// A winged missile, big and slow enough to shoot down.
#include "navy.inc"

#declare Model = union {
  Loft(array[5] { <17, .2, .2, 0>, <12, 2.6, 2.6, 0>, <4, 3.2, 3.2, 0>, <-8, 3, 3, 0>, <-12, 2.4, 2.4, 0> }, 1)
  Both(union { Wing(array[2] { <2, -3, -11, 1>, <9, -11, -14, .4> }) Wing(array[2] { <2, 8, 3, .7>, <6, 3, 2, .3> }) })
  Nozzle(-z * 12, 2.4, 2)
  Painted(Rgb(232, 232, 224), Bright)
}

/*PAINT
<path d="M0-18H4V-8H0Z M3.4 2H10V15H3.4Z" fill="#dc2410"/>
<path d="M0-7H3.4V-5H0Z M0 6H3.4V9H0Z" fill="#20242e"/>
*/
