/*SPRITES
size: [88, 92]
shear: 0.3
grime: 0.9
keys: {turns: false, altitude: 5}
sprites:
  quad_hangar: {declare: {OPEN: 0, WRECKED: 0}}
  quad_hangar_open: {declare: {OPEN: 1, WRECKED: 0}}
  quad_hangar_wreck: {declare: {OPEN: 1, WRECKED: 1}}
*/
// A hive of drones, whose six petals fold back from a glowing shaft.
#include "garrison.inc"

#declare Petal = intersection {
  box { <-14, 0, -23>, <14, 9, 0> }
  plane { <0, 1, -.3>, 0 translate y * 9 }
  #for (Side, -1, 1, 2) plane { <Side * .866, .16, -.5>, 0 translate -z * 22.6 } #end
  texture { pigment { gradient z color_map { [.3 Pitch] [.3 Yellow] } scale 9 } finish { Satin } }
}

#declare Model = union {
  Around(union {
    object { Slab(z * 26, <15, 8, 4.4>, 2, 1) Enamel(Pitch) }
    Vent(<0, 8.2, 26>, 7, 1.6, 2)
    union {
      object { Slab(z * 33, <4, 10, 7>, 2, 2) Hazard(6) }
      box { <-1.4, 9, 27>, <1.4, 10.6, 30> Lamp(WarningLight) }
      rotate y * 30
    }
    #if (!WRECKED) object { Petal scale <1, 1, 1 - OPEN * .66> translate <0, 3, 23> } #end
  }, 6, 0)
  cylinder { 0, y, 27 texture { Black } }
  #if (WRECKED)
    #declare Debris = Scrap(y * 5, <15, 0, 15>, 14, 13)
    Smouldering(Debris, <0, 0, 0>, 20, 40)
  #else
    #for (Ring, 1, 4) torus { Ring * 3.6, .7 translate y Lamp(rgb EyeAmber * Ring / 4) } #end
  #end
}
