/*SPRITES
size: [36, 62]
facing: 180
keys: {turns: false, altitude: 3}
sprites:
  orbit_gun_car: {declare: {WRECKED: 0}}
  orbit_gun_car_wreck: {declare: {WRECKED: 1}}
*/
// An armoured car that runs on the solar farm's tracks, with room for a rail gun.
#include "fleet.inc"

#declare Car = union {
  object {
    Plate(array[7] { <-10, -26>, <10, -26>, <13, -14>, <13, 13>, <0, 29>, <-13, 13>, <-13, -14> }, 0, 6, 3.6)
    Livery(Ceramic)
  }
  Vent(<0, 6.2, -18>, 4.4, 3, 4)
  Both(union {
    #for (End, -1, 1, 2) object { Slab(<12.6, 0, End * 13 - 2>, <3, 4, 6>, 1, 1.4) Livery(Carbon) } #end
    LightBar(<1.6, 5, 23>, <7, 5, 16.4>, .8)
    LightBar(<14, 4, -18>, <14, 4, -12>, .6)
  })
}

#if (WRECKED)
  #declare Model = BurntOut(Car, Gash(<2, 0, 3>, <12, 0, 20>), <11, 0, 19>)
#else
  #declare Model = object { Car }
#end

/*PAINT
<path d="M0-20 9-10V12H0Z" fill="#282d3a"/>
*/
