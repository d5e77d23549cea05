/*SPRITES
size: [40, 80]
facing: 180
shear: 0.2
keys: {turns: false, altitude: 4}
sprites:
  castor_gatling: {declare: {WRECKED: 0}}
  walker_arm_wreck: {size: [44, 56], declare: {WRECKED: 1}}
*/
// One of Castor's arms, and the stump that a weapon of either walker leaves.
#include "walker.inc"

#declare Breech = union {
  object { Slab(<0, 0, -2>, <10, 11, 14>, 3.4, 4) Livery(Rgb(244, 110, 12)) }
  cylinder { <-12, 6, -8>, <12, 6, -8>, 6.4 texture { Gunmetal } }
  Vent(<0, 11.2, 4>, 4, 3.4, 4)
}

#if (WRECKED)
  #declare Model = BurntOut(Breech, <13, 0, 16>)
#else
  #declare Model = union {
    object { Breech }
    Gatling(<0, 5, 11>, 5.6, 26)
    #for (Round, -8, 8, 2) cylinder { <Round, 12, -12>, <Round, 12.4, -4>, .85 Plain(Rgb(230, 180, 70), Polished) } #end
  }
#end

/*PAINT
<path d="M0-11H11V-8.6H0Z" fill="#fff6e0"/>
*/
