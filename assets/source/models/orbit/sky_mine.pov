/*SPRITES
size: [46, 46]
frames: 10
grime: 0.3
declare: {WRECKED: 0}
keys: {turns: false, altitude: 30, fps: 15}
*/
// A drifting mine. Its six spikes turn through a sixth of a circle in each loop.
#include "fleet.inc"

#declare Model = union {
  sphere { 0, 10.4 Plain(Carbon, Gloss) }
  Around(union {
    cone { z * 9, 2.8, z * 14, 2 texture { Foil } }
    cone { z * 14, 1.6, z * 21.6, .1 texture { Steel } }
    object {
      Facets(array[4] { <0, 10.2, 4.6>, <4.2, 5.4, 9>, <0, 0, 15>, <-4.2, 5.4, 9> }, <0, 9, 9.4>)
      rotate y * 30
      Plain(Ceramic, Bright)
    }
  }, 6, PHASE * 60)
  torus { 4, .9 translate y * 9.8 texture { Foil } }
  Eye(y * 9.8, <3.2, 1.6, 3.2>, EyeCyan * (.7 + .3 * cos(PHASE * 2 * pi)))
}
