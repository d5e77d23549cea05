/*SPRITES
size: [38, 38]
shear: 0.2
declare: {WRECKED: 0}
keys: {turns: false, altitude: 2}
sprites:
  sea_mine: {declare: {ARMED: 0}}
  sea_mine_armed: {frames: 2, declare: {ARMED: 1}, keys: {fps: 10}}
*/
// A horned mine in a float collar. Its seams flash once it is armed.
#include "navy.inc"

#declare Horn = union {
  cone { z * 9, 2.6, z * 12, 1.8 texture { Steel } }
  cone { z * 12, 1.4, z * (15.5 + ARMED * 2), .5 Enamel(Brass) }
}

#declare Model = union {
  sphere { 0, 10.5 Plain(Rgb(58, 62, 72), Gloss) }
  torus { 11, 2.3 Enamel(Red) }
  Around(object { Horn rotate -x * 14 }, 8, 22.5)
  Around(object { Horn rotate -x * 55 }, 4, 0)
  union {
    #for (Seam, 45, 135, 90) torus { 10.2, .8 rotate <90, Seam, 0> } #end
    #if (ARMED & FRAME = 0) Glow(Cabin) #else Enamel(Haze) #end
  }
}
