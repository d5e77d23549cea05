// The aerial bomb that both bomb pickups show.
#include "pickup.inc"

// Nose down, 28 long, rolling a quarter turn in each loop.
#macro Bomb(Colour)
  union {
    object {
      Loft(array[6] { <-14, .4, .4, 0>, <-12, 4.4, 4.4, 0>, <-7, 7.2, 7.2, 0>, <-1, 7.2, 7.2, 0>, <5, 4.4, 4.4, 0>,
                      <11, 1.6, 1.6, 0> }, 1)
      Enamel(Colour)
    }
    cylinder { -z * 7.6, -z * 3.6, 7.5 texture { Gunmetal } }
    cylinder { -z * 6.6, -z * 4.6, 7.7 Glow(rgb <1, .9, .7> * (.8 + .3 * cos(2 * pi * PHASE))) }
    sphere { -z * 13.4, 1.6 }
    #for (I, 0, 3)
      object { Wing(array[2] { <1, 12, 2, 1.2>, <7.4, 14, 8, .9> }) rotate z * 90 * (I + PHASE) }
    #end
    texture { Chrome }
  }
#end
