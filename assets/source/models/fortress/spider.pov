/*SPRITES
size: [68, 68]
grime: 0.4
declare: {DAMAGE: 0}
sprites:
  spider: {headings: 4, frames: 6, declare: {WRECKED: 0}, keys: {fps: 14, altitude: 5}}
  spider_wreck: {headings: 4, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A walker on eight bladed legs, four of which step at a time.
#include "regalia.inc"

#macro Leg(Index, Side)
  #local Stride = (WRECKED ? Between(-24, 24) : 11 * sin(2 * pi * (PHASE + Index / 2 + Side / 4)));
  #local Reach = (WRECKED ? Between(18, 26) : 30);
  union {
    cylinder { <0, 3, 5>, <0, 6, 16>, 1.3 texture { Steel } }
    sphere { <0, 6, 16>, 2.1 texture { Gold } }
    Scythe(<0, 15>, <0, 23>, <select(Index - 2, -6, 6), Reach>, 2.1, 4, Bone)
    rotate y * (36 + Index * 35 + Stride)
    scale <Side, 1, 1>
  }
#end

#declare Model = union {
  #for (Index, 0, 3) Leg(Index, -1) Leg(Index, 1) #end
  sphere { 0, 9 scale <1, .6, 1.2> translate y * 3 texture { Gunmetal } }
  #if (WRECKED)
    object { Stump(12) translate <0, 7, -6> }
  #else
    sphere { 0, 1 scale <10, 6.5, 13> translate <0, 7, -11> Lacquer(Blood) }
    #for (I, 0, 2) Scythe(<0, -2 - I * 6>, <0, -8 - I * 6>, <0, -15 - I * 6>, 3.4 - I * .6, 14 - I * I * .7, Bone) #end
  #end
  Plate(array[6] { <3.5, 15>, <8, 7>, <6, -1>, <-6, -1>, <-8, 7>, <-3.5, 15> }, 9, .7, Bone)
  Jewel(<0, 12.4, 7>, 2.6, EyeAmber)
  Both(Barrel(<2.6, 6, 12>, .9, 11))
}
