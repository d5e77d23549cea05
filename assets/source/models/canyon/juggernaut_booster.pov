/*SPRITES
size: [40, 84]
shear: 0.2
declare: {DAMAGE: 0}
keys: {turns: false, altitude: 4, flame_direction: 180, flames: [[0, 27, 15]]}
*/
// One of the jet engines that drive the Juggernaut.
#include "raiders.inc"

#declare Model = union {
  object { Pod(0, 14, 22, -20) Armour(White) }
  Intake(z * 22, 10)
  Nozzle(-z * 20, 12, 12)
  Slab(<0, 8, 2>, <6.4, 8, 13>, 2.4, 3)
  Vent(<0, 16.2, 2>, 2.8, 8, 6)
  Armour(Navy)
  translate y * 24
}

/*PAINT
<path d="M0-19H15V-11H0Z M0 10H15V16H0Z" fill="#fab814"/>
<path class="seam" d="M6-4H15M6 4H15"/>
*/
