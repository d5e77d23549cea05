/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The missile pickup: a yellow rocket with fins.
#include "pickup.inc"

#declare Rocket = array[7] { <0, 15>, <7, 9.5>, <10, 3>, <10, -10.5>, <-10, -10.5>, <-10, 3>, <-7, 9.5> }
#declare Fin = array[4] { <-2.5, 7>, <2.5, 1>, <2.5, -6>, <-2.5, -3> }

#declare Model = union {
  Badge(Rocket, Rgb(255, 214, 10), Chrome)
  Both(object { Tapered(Fin, 1.4, .5) translate <11, -.5, -7> Enamel(Rgb(255, 200, 10)) })
  object { Legend(LetterM) translate -z * .6 }
  Glint(<-6.5, 0, 8.5>, .125)
  Wobble()
}
