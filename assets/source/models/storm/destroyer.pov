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

#declare Hull = union {
  object { Planform(-6, -1.5, 0) Enamel(Red) }
  object { Planform(-2, -.2, 1.2) Plates(Haze) }
  object { Planform(-1, 0, 4) Livery(Teak) }
}

#declare Forward = union {
  object { Blade(array[3] { <0, 97, .1, .5>, <0, 86, 2.4, 4>, <0, 70, .1, .1> }) Enamel(Red) }
  cylinder { z * 52, <0, 2, 52>, 11 Enamel(Slate) }
  Bridge(<0, 6, 26>, <14, 8, 10>)
  Dome(<0, 14, 26>, 3.4)
  Plates(Haze)
}

#declare Aft = union {
  cylinder { -z * 60, <0, 2, -60>, 11 Enamel(Slate) }
  Funnel(<0, 6, -19>, <8, 10, 9>)
  Dome(<0, 6, -34>, 4)
  Both(union {
    #for (Charge, -90, -78, 4) cylinder { <4, 1.6, Charge>, <10, 1.6, Charge>, 1.6 Enamel(Slate) } #end
  })
  Plates(Haze)
}

#if (WRECKED)
  // Side is 1 for the bow and -1 for the stern.
  #macro Half(Side, Upperworks, Tilt)
    union {
      object { Hull clipped_by { plane { -z * Side, -3 } } }
      object { Upperworks }
      object { House(z * Side * 24, <15, 6, 17>, 1.5, 5) texture { Charred } }
      Scrap(<0, 3, Side * 6>, <20, 0, 4>, 10, 8)
      rotate Tilt
    }
  #end
  #declare Hulk = union { Half(1, Forward, <-7, 9, 22>) Half(-1, Aft, <5, -7, -18>) }
  #declare Model = Smouldering(Hulk, 0 * y, 36, 70)
#else
  #declare Model = union {
    object { Hull } object { Forward } object { Aft }
    Storey(-z * 2, <15, 6, 41>, 6)
    Mast(<0, 6, 13>, 22, 14)
    Funnel(<0, 6, 2>, <8, 11, 9>)
    Both(union {
      GuardRail(1.6, 6)
      Launch(<18.6, 2.6, 6>, 10)
      #for (Tube, 0, 1) Missile(<17 + Tube * 3, 2, -36>, 1.3, 20, Red) #end
    })
    Plates(Haze)
  }
#end

/*PAINT
<path d="M0-97H12L18-62 0-68Z" fill="#3c4654" opacity=".9"/>
<path d="M2-82 14-72V-68L2-78Z" fill="#f0ece0"/>
*/
