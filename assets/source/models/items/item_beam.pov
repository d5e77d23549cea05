/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The beam pickup: a green hexagon.
#include "pickup.inc"

#declare Model = union {
  Badge(Star(3, 13.8, 13.8), Rgb(40, 214, 30), Chrome)
  Legend(LetterB)
  Glint(<-9, 0, 6.5>, .125)
  Wobble()
}
