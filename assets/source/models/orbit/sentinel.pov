/*SPRITES
size: [48, 48]
grime: 0.5
keys: {turns: false, altitude: 3}
sprites:
  orbit_sentinel: {declare: {WRECKED: 0}}
  orbit_sentinel_wreck: {declare: {WRECKED: 1}}
*/
// The four-footed mounting of a rail gun.
#include "fleet.inc"

#declare Mounting = union {
  cone { 0, 17, y * 4, 14.6 Livery(Carbon) }
  torus { 14.6, .7 translate y * 4 Lamp(Cyan) }
  Around(union {
    object { Plate(array[5] { <-5, 13>, <5, 13>, <4, 22>, <0, 26>, <-4, 22> }, 0, 5, 1.6) Livery(Ceramic) }
    box { <-1.4, 5, 16>, <1.4, 5.4, 21> texture { Foil } }
  }, 4, 45)
}

#if (WRECKED)
  #declare Model = BurntOut(Mounting, Gash(<1, 0, 1>, <15, 0, 14>), <13, 0, 13>)
#else
  #declare Model = object { Mounting }
#end
