/*SPRITES
size: [62, 62]
shear: 0.2
keys: {turns: false, altitude: 4}
sprites:
  mortar: {declare: {DAMAGE: 0}}
  mortar_wreck: {declare: {DAMAGE: 2}}
*/
// A heavy mortar's bed, dug in on three spades, with its shells stacked between them.
#include "raiders.inc"

#declare Bed = union {
  cone { 0, 17, y * 6, 14 }
  Socket(y * 6.2, 9)
  Around(union {
    Slab(<0, 0, 18>, <4.4, 6, 8>, 2, 1)
    object { Slab(<0, 0, 25>, <8, 4, 3>, 1.6, 2) Armour(White) }
    cylinder { <0, 7, 12>, <0, 6, 23>, 1.2 texture { Steel } }
  }, 3, 0)
  #if (WRECKED)
    Scrap(y * 3, <19, 0, 19>, 12, 5)
  #else
    Around(union { #for (Shell, -1, 1) Missile(<Shell * 3.6, 2, 14>, 1.6, 10, Red) #end }, 3, 60)
  #end
  Armour(Blue)
}

#declare Model = #if (WRECKED) Smouldering(Bed, <0, 0, 0>, 9, 10) #else Bed #end
