/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The vulcan pickup: a red shield that spreads upwards, as the gun does.
#include "pickup.inc"

#declare Shield = array[7] { <-10.5, 11>, <10.5, 11>, <13.4, 7>, <8, -5>, <0, -14.5>, <-8, -5>, <-13.4, 7> }

#declare Model = union {
  Badge(Shield, Rgb(255, 30, 16), Chrome)
  object { Legend(LetterV) translate z * .4 }
  Glint(<-9.5, 0, 9.5>, .125)
  Wobble()
}
