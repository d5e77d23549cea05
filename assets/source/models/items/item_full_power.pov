/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The full power pickup: a golden sunburst.
#include "pickup.inc"

#declare Model = union {
  object { Tapered(Star(10, 15.2, 10.4), 2.4, .6) rotate y * 36 * PHASE translate -y * 2 texture { Gold } }
  Badge(Star(16, 10.6, 10.6), Rgb(255, 160, 10), Gold)
  Legend(LetterP)
  Glint(<-8, 0, 8>, .125)
  Glint(<8, 0, -8>, .625)
  Wobble()
}
