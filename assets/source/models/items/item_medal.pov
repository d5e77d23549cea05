/*SPRITES
size: [30, 30]
frames: 8
keys: {turns: false, fps: 12}
*/
// A gold medal. Its faces match, so half a turn makes a loop.
#include "pickup.inc"

#declare Face = union {
  cylinder { 0, y, 10.4 Enamel(Rgb(196, 126, 14)) }
  #for (I, 0, 4)
    object {
      Both(triangle { <0, 1, 9>, <2.4, 1, 3.3>, <0, 3, 0> })
      rotate y * I * 72
      Enamel(Rgb(255, 228, 110))
    }
  #end
}

#declare Model = union {
  union {
    object { Face }
    object { Face rotate z * 180 }
    torus { 10.6, 1.4 scale <1, 1.5, 1> }
    #for (I, 0, 23) sphere { z * 11.6, .8 rotate y * I * 15 } #end
    texture { Gold }
    // It lingers face on, where it is easiest to see.
    rotate z * (180 * PHASE - 16 * sin(2 * pi * PHASE))
  }
  Glint(<-7, 0, 7.5>, 0)
}
