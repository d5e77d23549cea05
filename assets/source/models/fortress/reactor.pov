/*SPRITES
size: [68, 72]
shear: 0.25
grime: 0.5
declare: {DAMAGE: 0}
keys: {turns: false, altitude: 5}
sprites:
  reactor: {frames: 4, declare: {WRECKED: 0}, keys: {fps: 12}}
  reactor_wreck: {declare: {WRECKED: 1}}
*/
// A ball of plasma in a spinning cage, held by four claws.
#include "regalia.inc"

#declare Model = union {
  object { Slab(0 * y, <26, 5, 26>, 3, 15) Lacquer(Night) }
  Around(Gills(<0, 5.4, 20.5>, 4, 2, Ice), 4, 0)
  #if (WRECKED)
    object { Stump(24) translate y * 5 }
    Around(Plate(array[4] { <5, 30>, <7, 20>, <-6, 17>, <-5, 30> }, 8, .8, Bone), 4, 45)
  #else
    cylinder { 0, y * 8, 18 Lacquer(Blood) }
    Eye(y * 8, <14, 9, 14>, EyeCyan)
    torus { 15.4, 1.3 translate y * 10 texture { Gold } }
    Around(box { <-1, 9, 10.5>, <1, 14.5, 15> texture { Gunmetal } }, 12, PHASE * 30)
    Around(Plate(array[5] { <5, 31>, <8, 21>, <0, 8>, <-8, 21>, <-5, 31> }, 14, .8, Bone), 4, 45)
  #end
}
