/*SPRITES
size: [68, 74]
shear: 0.35
keys: {turns: false, altitude: 6}
sprites:
  shrine: {declare: {WRECKED: 0}}
  shrine_wreck: {declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A small stepped temple with a gilded roof and a fire on top. Dragonflies nest in it.
#include "relic.inc"

#declare Footing = union {
  Stone(0, <27, 5, 27>, Limestone)
  #for (Step, 0, 4) object { Around(Slab(<0, 0, 29 - Step * 2.6>, <6, 2 + Step * 2, 2>, .4, .2), 4, 0) } #end
  texture { Limestone }
}

#if (WRECKED)
  #declare Rubble = union {
    difference { object { Footing } Gash(0, <19, 0, 19>) texture { Charred } }
    cylinder { 0, y, 22 texture { Charred } }
    #for (Piece, 1, 26)
      object {
        Slab(0, <Between(2, 6), 4, Between(2, 4)>, .8, .6)
        rotate <Between(-25, 25), Between(0, 180), 0> translate <Between(-21, 21), Between(2, 6), Between(-21, 21)>
        texture { #if (mod(Piece, 5)) Limestone #else Gold #end }
      }
    #end
  }
  #declare Model = Smouldering(Rubble, 0, 15, 14)
#else
  #declare Model = union {
    object { Footing }
    Stone(y * 5, <22, 5, 22>, Coral)
    Stone(y * 10, <15, 11, 15>, Limestone)
    #for (Door, -1, 1) Stone(<Door * 8, 10, -14>, <2.4, 9, 1.6>, Amber) #end
    Stone(y * 21, <17.6, 2.4, 16>, Gold)
    Stone(y * 23, <14, 2.4, 12.6>, Turquoise)
    object { Around(object { Blade scale <3.6, 2.4, 13> }, 12, 0) translate y * 26 texture { Gold } }
    Ember(y * 29, 4.2)
    Around(union {
      cylinder { <0, 5, 29>, <0, 14, 29>, 3.4 texture { Limestone } }
      Jewel(<0, 14, 29>, 2.8, Turquoise)
    }, 4, 45)
  }
#end
