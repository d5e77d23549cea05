/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The cluster bomb pickup: three yellow bomblets falling in formation.
#include "bomb.inc"

#declare Bomblet = Bomb(Rgb(255, 210, 10))

#declare Model = union {
  #for (I, -1, 1)
    object {
      Bomblet
      scale <.6, .6, .72>
      rotate -y * I * 10
      translate <I * 8.4, -abs(I) * 3, abs(I) * 6.6 - 3.4 + .7 * sin(2 * pi * (PHASE + I / 3))>
    }
  #end
  Glint(<-10, 0, 1>, .125)
}
