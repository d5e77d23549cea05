/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The laser pickup: a blue diamond.
#include "pickup.inc"

#declare Model = union {
  Badge(Star(2, 15, 14), Rgb(20, 110, 255), Chrome)
  object { Legend(LetterL) scale <.95, 1, .95> translate z * .5 }
  Glint(<-6.5, 0, 6.5>, .125)
  Wobble()
}
