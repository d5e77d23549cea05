/*SPRITES
size: [50, 50]
grime: 0.5
keys: {turns: false, altitude: 4}
sprites:
  fuel_sphere: {declare: {WRECKED: 0}}
  fuel_sphere_wreck: {declare: {WRECKED: 1}}
*/
// A ball of propellant in gold foil, held by six claws.
#include "fleet.inc"

#declare Vessel = union {
  sphere { y * 4, 18 texture { Foil } }
  torus { 12.4, .7 translate y * 17 texture { Gunmetal } }
  Around(union {
    torus { 18, .6 rotate z * 90 translate y * 4 texture { Gunmetal } }
    object { Slab(<0, 0, 18.4>, <3.4, 14, 4>, 1.8, 1.4) Livery(Ceramic) }
  }, 6, 0)
  cylinder { y * 20, y * 23, 5 Livery(Carbon) }
  torus { 3, .8 translate y * 23 Lamp(Cyan) }
}

#if (WRECKED)
  #declare Model = BurntOut(Vessel, Gash(<0, 0, 0>, <17, 0, 16>), <15, 0, 15>)
#else
  #declare Model = object { Vessel }
#end
