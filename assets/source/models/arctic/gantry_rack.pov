/*SPRITES
size: [48, 60]
facing: 180
keys: {turns: false, altitude: 4}
sprites:
  gantry_rack: {declare: {WRECKED: 0}}
  gantry_rack_wreck: {declare: {WRECKED: 1}}
*/
// The gantry's missile launcher: three tubes under one armoured hood.
#include "livery.inc"

#declare Launcher = union {
  Slab(<0, 0, -6>, <20, 13, 17>, 4, 5)
  #for (Tube, -12, 12, 12)
    cylinder { <Tube, 9, -16>, <Tube, 9, 17>, 5.4 Livery(Charcoal) }
    torus { 5.2, .9 rotate x * 90 translate <Tube, 9, 17> texture { Steel } }
    #if (!WRECKED) Fang(<Tube, 9, 17>, <Tube, 9, 28>, 4.2) #end
  #end
  Slab(<0, 11, -2>, <18, 5.4, 7>, 2, 2)
  Vent(<0, 16.6, -2>, 7, 3, 3)
  Both(box { <11, 16, -4>, <13.4, 16.6, 0> Lamp(Amber) })
  Livery(Crimson)
}

#declare Model = #if (WRECKED) Gutted(Launcher, <2, 0, 1>, <14, 17, 14>) #else object { Launcher } #end
