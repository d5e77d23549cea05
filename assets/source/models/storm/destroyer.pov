/*SPRITES
size: [62, 204]
facing: 180
shear: 0.25
grime: 0.7
declare: {HALF_BEAM: 25, HALF_LENGTH: 96}
keys: {turns: false, altitude: 4}
sprites:
  destroyer: {declare: {WRECKED: 0}}
  destroyer_wreck: {size: [84, 204], declare: {WRECKED: 1}}
*/
// A destroyer, with beds for a turret fore and aft. Its wreck has a broken back.
#include "navy.inc"
#include "lines.inc"

#declare Ship = union {
  object { Planform(-6, -1.5, 0) Enamel(Red) }
  object { Planform(-2, -.2, 1.2) Plates(Haze) }
  object { Planform(-1, 0, 4) Livery(Teak) }
  object { Blade(array[3] { <0, 97, .1, .5>, <0, 86, 2.4, 4>, <0, 70, .1, .1> }) Enamel(Red) }
  cylinder { z * 52, <0, 2, 52>, 11 texture { Gunmetal } }
  cylinder { -z * 60, <0, 2, -60>, 11 texture { Gunmetal } }
  Storey(-z * 2, <15, 6, 41>, 6)
  Bridge(<0, 6, 26>, <14, 8, 10>)
  Dome(<0, 14, 26>, 3.4)
  Mast(<0, 6, 13>, 22, 14)
  Funnel(<0, 6, 2>, <8, 11, 9>) Funnel(<0, 6, -19>, <8, 10, 9>)
  Dome(<0, 6, -34>, 4)
  Both(union {
    GuardRail(1.6, 6)
    Launch(<18.6, 2.6, 6>, 10)
    #for (Tube, 0, 1) Missile(<17 + Tube * 3, 2, -36>, 1.3, 20, Red) #end
    #for (Charge, -90, -78, 4) cylinder { <4, 1.6, Charge>, <10, 1.6, Charge>, 1.6 Enamel(Slate) } #end
  })
  Plates(Haze)
}

#if (WRECKED)
  #declare Hulk = union {
    object { Ship clipped_by { plane { -z, -4 } } rotate <-7, 9, 22> translate -y * 5 }
    object { Ship clipped_by { plane { z, -2 } } rotate <5, -7, -18> translate -y * 3 }
    Scrap(y * 4, <15, 0, 7>, 12, 8)
    clipped_by { plane { -y, 4 } }
  }
  #declare Model = Smouldering(Hulk, 0 * y, 36, 70)
#else
  #declare Model = Ship
#end

/*PAINT
<path d="M0-97H12L18-62 0-68Z" fill="#3c4654" opacity=".9"/>
<path d="M2-82 14-72V-68L2-78Z" fill="#f0ece0"/>
*/
