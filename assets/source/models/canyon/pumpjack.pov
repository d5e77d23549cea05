/*SPRITES
size: [78, 62]
shear: 0.45
keys: {turns: false, altitude: 5}
sprites:
  pumpjack: {frames: 10, declare: {DAMAGE: 0}, keys: {fps: 7}}
  pumpjack_wreck: {declare: {DAMAGE: 2}}
*/
// An oil well's nodding pump, seen from the side.
#include "raiders.inc"

#declare Nod = 17 * sin(PHASE * 2 * pi);
#declare Fulcrum = <0, 24, 0>;
#declare CrankAt = <17, 9, 0>;
#declare Crank = 180 + PHASE * 360;

#declare Beam = union {
  Slab(<-2, -2, 0>, <22, 4.4, 2.6>, 1, 1)
  intersection { cylinder { -z * 4, z * 4, 31 } box { <-32, -9, -5>, <-23, 8, 5> } Armour(Yellow) }
  cylinder { <18, 0, -8>, <18, 0, 8>, 1.6 texture { Steel } }
  Armour(White)
}

#declare Works = union {
  Slab(<0, 0, 0>, <34, 2, 13>, 1, 4)
  object { Slab(<17, 2, 0>, <7, 9, 5>, 2, 2) Armour(Blue) }
  Fan(<28, 3, 6>, 3.4)
  cylinder { <-29, 0, 0>, <-29, 7, 0>, 3 Enamel(Red) }
  #for (Side, -1, 1, 2)
    #for (Foot, -9, 7, 16)
      cylinder { <Foot, 0, Side * 10>, Fulcrum * (WRECKED ? .4 : 1) + x * Foot * WRECKED, 1.5 Armour(Blue) }
    #end
    box { <-2, -4.4, -1.2>, <9, 4.4, 1.2> rotate z * Crank translate CrankAt + z * Side * 8 Enamel(Red) }
  #end
  #if (WRECKED)
    object { Beam rotate <20, 28, 6> translate <-2, 6, -6> }
    Scrap(y * 2, <28, 0, 18>, 12, 6)
  #else
    object { Beam rotate z * Nod translate Fulcrum }
    cylinder { <-29, 0, 0>, <-29, 22 - Nod / 2, 0>, .7 texture { Steel } }
    #for (Side, -8, 8, 16)
      cylinder { Fulcrum + vrotate(<18, 0, Side>, z * Nod), CrankAt + vrotate(<5, 0, Side * 1.2>, z * Crank), .9
                 texture { Steel } }
    #end
  #end
  Armour(Navy)
}

#declare Model = #if (WRECKED) Smouldering(Works, <-16, 0, 0>, 13, 16) #else Works #end
