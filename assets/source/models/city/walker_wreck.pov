/*SPRITES
size: [212, 190]
facing: 180
shear: 0.2
declare: {WRECKED: 1}
keys: {turns: false, altitude: 4}
*/
// A walker that has fallen among its legs.
#include "walker.inc"

#declare Heap = union {
  object { Chassis rotate <4, 12, 7> }
  Reactor(<0, Deck + 3, -8>, EyeAmber, 1)
  Scrap(y * (Deck + 4), <20, 0, 30>, 14, 17)
  Scrap(y * 8, <50, 0, 60>, 16, 11)
  #for (End, -1, 1, 2)
    object { Leg(End, .3) rotate y * End * 14 }
    object { Leg(End, .4) rotate y * (End * 6 - 12) scale <-1, 1, 1> }
  #end
  scale <.94, .4, .94>
}

#declare Model = Smouldering(Heap, <0, 0, 0>, <30, 0, 42>, 70)
