/*SPRITES
size: [40, 30]
frames: 8
keys: {turns: false, fps: 12}
*/
// The extra life: a winged plaque that reads 1UP.
#include "pickup.inc"

#declare Plaque = array[8] { <-11, 9.6>, <11, 9.6>, <15, 5.6>, <15, -5.6>, <11, -9.6>, <-11, -9.6>, <-15, -5.6>,
                             <-15, 5.6> }
#declare Feather = array[4] { <-3, 1.5>, <3.6, 2.6>, <2, -1>, <-3, -2> }
#declare Words = union {
  object { DigitOne translate -x * 8.4 }
  object { LetterU translate -x * 1.2 }
  object { LetterP translate x * 8 }
  scale <.78, 1, .9>
}

#declare Model = union {
  Badge(Plaque, Rgb(20, 190, 70), Gold)
  Both(union {
    #for (I, 0, 2) object { Tapered(Feather, 1, .5) translate <15 - I * .7, -1, 4 - I * 3.8> texture { Chrome } } #end
  })
  Legend(Words)
  Glint(<-12, 0, 7.5>, .125)
  Wobble()
}
