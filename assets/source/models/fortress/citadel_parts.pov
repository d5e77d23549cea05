/*SPRITES
facing: 180
grime: 0.5
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 4}
sprites:
  citadel_turret: {size: [64, 64], facing: 0, headings: 16, declare: {PART: 0}, keys: {turns: true}}
  citadel_turret_wreck: {size: [44, 44], declare: {PART: 0, WRECKED: 1}}
  citadel_cannon: {size: [56, 168], declare: {PART: 1}}
  citadel_cannon_wreck: {size: [64, 104], declare: {PART: 1, WRECKED: 1}}
  citadel_hangar: {size: [64, 64], declare: {PART: 2}}
  citadel_hangar_wreck: {size: [64, 64], declare: {PART: 2, WRECKED: 1}}
  citadel_mask: {size: [72, 72], declare: {PART: 3}}
  citadel_mask_open: {size: [76, 76], frames: 5, declare: {PART: 3}, keys: {fps: 10, loop: false}}
*/
// What the Citadel carries: turrets, siege cannon, hangars, and the mask over the Eye.
#include "eyeball.inc"

#macro Turret()
  #for (I, -1, 1) Barrel(<I * 5.4, 3, 8>, 1.5, 21 - abs(I) * 3) #end
  Plate(array[7] { <9, 13>, <15, 2>, <11, -12>, <0, -19>, <-11, -12>, <-15, 2>, <-9, 13> }, 5, 1.2, Blood)
  Scythe(<0, 12>, <0, 0>, <0, -22>, 3.6, 9.4, Bone)
  Jewel(<0, 12.4, 2>, 3, EyeCyan)
#end

#macro Cannon()
  #if (WRECKED)
    object { Stump(23) scale <1, 1, 1.5> }
    object { Barrel(<0, 3, 0>, 4, 34) rotate y * 14 translate z * 12 }
  #else
    Both(union {
      Barrel(<8, 2, 14>, 4.2, 66)
      #for (I, 0, 3) torus { 5, 1.1 rotate x * 90 translate <8, 2, 45 + I * 6> texture { Gold } } #end
      Plate(array[6] { <3, 24>, <15, 36>, <22, 16>, <22, -24>, <13, -38>, <3, -34> }, 9, 1.2, Blood)
      Gills(<13, 14.4, -4>, 2.6, 7, Ember)
    })
    Scythe(<0, -30>, <0, 0>, <0, 50>, 6, 13, Bone)
    Jewel(<0, 18, -16>, 4.4, EyeCyan)
  #end
#end

#macro Hangar()
  box { <-20, 0, -18>, <20, 1, 26> texture { Black } }
  #for (I, 0, 3) Both(cylinder { <0, 1, 25 - I * 6>, <9, 1, 20 - I * 6>, .8 Lamp(Ice) }) #end
  Both(Plate(array[5] { <13, 22>, <22, 30>, <28, 16>, <27, -18>, <15, -8> }, 5, 1, Bone))
  Plate(array[6] { <13, 3>, <23, -16>, <14, -28>, <-14, -28>, <-23, -16>, <-13, 3> }, 9, 1.3, Blood)
  Jewel(<0, 15, -13>, 4.4, EyeCyan)
#end

#macro Mask()
  #local Opening = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);
  object { Eyeball(24, 0) translate -y * 14 }
  Around(object {
    Plate(array[4] { <0, 1>, <14.6, 26>, <0, 33>, <-14.6, 26> }, 2, 1, Bone)
    translate -z * 33 scale <1 - Opening * .1, 1, 1 - Opening * .56> translate z * (33 + Opening * 3)
  }, 6, 0)
#end

#declare Model = union {
  #if (WRECKED & PART != 1)
    Stump((PART = 0 ? 17 : 25))
  #else
    #switch (PART)
      #case (0) Turret() #break
      #case (1) Cannon() #break
      #case (2) Hangar() #break
      #case (3) Mask() #break
    #end
  #end
}
