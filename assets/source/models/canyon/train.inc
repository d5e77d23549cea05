// What the Juggernaut's locomotive and cars share. It is so wide that it runs on both tracks at once.
#include "raiders.inc"

// The running gear and the armoured skirts, from z = Back to z = Front.
#macro Underframe(Back, Front)
  union {
    object { Slab(<0, 2, (Back + Front) / 2>, <58, 8, (Front - Back) / 2>, 2, 8) Armour(Navy) }
    // The coupling.
    Slab(<0, 4, Back - 4>, <11, 9, 9>, 3, 3)
    Both(union {
      #for (Plate, Back + 20, Front - 16, 28)
        object {
          Slab(<0, 0, 0>, <9, 4, 13>, 2, 3)
          rotate <(WRECKED ? Between(-9, 9) : 0), (WRECKED ? Between(-12, 12) : 0), -28>
          translate <55, 10, Plate>
          Armour(White)
        }
      #end
      #for (Spike, Back + 34, Front - 26, 28) cone { <56, 7, Spike>, 3.4, <73, 4, Spike - 9>, 0 } #end
      #for (Rail, 23, 49, 26) cylinder { <Rail - 2.6, 4, Back + 1>, <Rail + 2.6, 4, Back + 1>, 8 } #end
      cylinder { <36, 9, Back>, <36, 9, Back - 9>, 3 }
      cylinder { <36, 9, Back - 9>, <36, 9, Back - 11>, 6 texture { Gunmetal } }
      box { <14, 10, Back + 1>, <26, 11.6, Back + 4> Lamp(rgb EyeRed) }
    })
    texture { Steel }
  }
#end

// A pair of outriggers, each with a socket for a part at x = 82.
#macro Sponsons(Along)
  Both(union {
    Slab(<76, 6, Along>, <24, 13, 23>, 4, 12)
    Socket(<82, 19.4, Along>, 12)
    Vent(<62, 19.2, Along>, 3, 9, 6)
    #for (End, -1, 1, 2) cylinder { <50, 13, Along + End * 48>, <80, 11, Along + End * 18>, 2.8 texture { Steel } } #end
    Armour(Blue)
  })
#end
