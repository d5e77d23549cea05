/*SPRITES
size: [50, 50]
keys: {turns: false, altitude: 3}
sprites:
  dirigible_fan: {frames: 4, declare: {WRECKED: 0}, keys: {fps: 30}}
  dirigible_fan_wreck: {declare: {WRECKED: 1}}
*/
// One of the dirigible's ducted fans.
#include "fleet.inc"

#declare Duct = union {
  torus { 18, 3.6 texture { Foil } }
  cylinder { -y * 5, -y * 4, 17 texture { Black } }
  torus { 14, .6 translate -y * 3 Lamp(Cyan) }
  Around(prism { -.2, .2, 5, <-1, 3>, <1, 3>, <3, 15>, <-2, 15>, <-1, 3> rotate z * 24 texture { Steel } },
         11, PHASE * 360 / 11)
  Around(object { Slab(<0, 0, 18.4>, <4, 5, 5>, 1.6, 1.6) Livery(Ceramic) }, 4, 0)
  cone { 0, 5, y * 7, 1 Enamel(Carbon) }
}

#if (WRECKED)
  #declare Model = BurntOut(Duct, Gash(<5, 0, 7>, <18, 0, 17>), <12, 0, 12>)
#else
  #declare Model = object { Duct }
#end
