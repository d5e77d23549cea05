/*SPRITES
size: [34, 60]
facing: 180
shear: 0.2
declare: {WRECKED: 0}
keys: {turns: false, altitude: 4}
*/
// A rack of rockets on Pollux's shoulder.
#include "walker.inc"

#declare Model = union {
  object { Slab(<0, 0, -3>, <12.6, 11, 16>, 3, 3) Livery(Chalk) }
  object { Slab(<0, 0, 13>, <11.6, 9, 3>, 1, 1) Enamel(Pitch) }
  #for (Tube, -1, 1)
    Missile(<Tube * 7, 6, 4 - abs(Tube) * 3>, 2.7, 23, Scarlet)
    box { <Tube * 6 - 1.8, 9, -2>, <Tube * 6 + 1.8, 11.3, 7> texture { Black } }
    box { <Tube * 6 - .8, 9, -1>, <Tube * 6 + .8, 11.5, 6> Lamp(rgb EyeCyan) }
  #end
  Vent(<0, 11.2, -12>, 7, 2.6, 3)
}

/*PAINT
<path d="M0 4H13V7.6H0Z M0-12H13V-9H0Z" fill="#1874f4"/>
*/
