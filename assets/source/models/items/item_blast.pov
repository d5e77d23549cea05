/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The blast bomb pickup: one fat red bomb.
#include "bomb.inc"

#declare Model = union {
  object { Bomb(Rgb(255, 30, 16)) scale <1.1, 1, 1> rotate y * (35 + 6 * sin(2 * pi * PHASE)) }
  Glint(<-7, 0, 1>, .125)
}
