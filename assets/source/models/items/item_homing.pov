/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The homing missile pickup: a teal gunsight whose pointers turn.
#include "pickup.inc"

#declare Pointer = array[3] { <-3.4, 1.6>, <3.4, 1.6>, <0, -4> }

#declare Model = union {
  Badge(Star(16, 12, 12), Rgb(0, 208, 196), Chrome)
  #for (I, 0, 3)
    object { Tapered(Pointer, 1.4, .4) translate <0, 2.2, 12.4> rotate y * 90 * (I + PHASE) Enamel(Rgb(130, 255, 240)) }
  #end
  Legend(LetterH)
  Glint(<-8, 0, 8>, .125)
  Wobble()
}
