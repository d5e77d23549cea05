/*SPRITES
size: [56, 56]
headings: 12
frames: 2
declare: {WRECKED: 0}
keys: {fps: 24, altitude: 30}
*/
// A clockwork dragonfly, with four blades for wings and a barbed tail.
#include "relic.inc"

#declare Flick = (FRAME ? -8 : 8);

#declare Model = union {
  Both(union {
    Plume(<1, 2, 7>, 72 + Flick, 23, 3.7, Obsidian, Ivory)
    Plume(<1, 1, 3>, 110 - Flick, 21, 3.9, Obsidian, Ivory)
    Plume(<1, 3.6, 7>, 72 + Flick, 11, 2.2, Gold, Coral)
    Plume(<1, 2.6, 3>, 110 - Flick, 10, 2.2, Gold, Coral)
    Oval(<2.7, 4, 13.4>, <2.2, 2.2, 2.8>, Amber)
    Spike(<2.4, 1, 15>, <1, 1, 23>, 1.5, Gold)
    Spike(<.6, 1, -17>, <3.6, 1, -25>, 1.3, Gold)
  })
  Oval(<0, 2, 13>, <4.2, 3.4, 3.8>, Obsidian)
  Oval(<0, 3, 5>, <4.2, 4, 6.6>, Gold)
  Plume(<0, 6.4, 12>, 180, 13, 2.2, Obsidian, Coral)
  #for (Ring, 0, 4)
    cone { <0, 2, -Ring * 3.8>, 1.8, <0, 2, -Ring * 3.8 - 3.6>, 3 - Ring * .25
      texture { #if (mod(Ring, 2)) Gold #else Coral #end } }
  #end
}
