/*SPRITES
size: [64, 116]
facing: 180
grime: 0.6
declare: {DAMAGE: 0}
keys: {turns: false, altitude: 4}
sprites:
  gatekeeper_shield: {declare: {WRECKED: 0}}
  gatekeeper_shield_wreck: {size: [56, 56], declare: {WRECKED: 1}}
*/
// A kite shield with three guns under its point.
#include "regalia.inc"

#if (WRECKED)
  #declare Model = Stump(20)
#else
  #declare Model = union {
    #for (I, -1, 1) Barrel(<I * 12, -2, 18 - abs(I) * 8>, 2.2, 36) #end
    Plate(array[7] { <0, 46>, <21, 18>, <27, -20>, <14, -34>, <-14, -34>, <-27, -20>, <-21, 18> }, 2, 1.7, Bone)
    Plate(array[6] { <0, 33>, <13, 12>, <17, -16>, <0, -26>, <-17, -16>, <-13, 12> }, 8, 1, Blood)
    Around(cone { <0, 12, 7>, 2.4, <0, 11, 20>, 0 texture { Gold } }, 4, 0)
    Jewel(y * 14, 6, EyeCyan)
    Both(Scythe(<16, -26>, <26, -34>, <24, -54>, 4, 0, Night))
  }
#end
