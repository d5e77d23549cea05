/*SPRITES
size: [30, 110]
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 4, flame_direction: 180, flames: [[0, 47, 17]]}
sprites:
  zenith_booster: {}
  zenith_booster_spent: {headings: 2, facing: 180, declare: {DAMAGE: 1}, keys: {turns: true, altitude: 50, flames: []}}
  zenith_booster_wreck: {declare: {WRECKED: 1}, keys: {flames: []}}
*/
// A strap-on booster; the same burnt out and falling tail first; and the clamps that it leaves behind.
#include "rocket.inc"

#if (WRECKED)
  #declare Clamps = union {
    #for (Along, -14, 14, 14)
      Slab(<0, 0, Along>, <10, 3, 2.6>, 1, 1)
      Scrap(<0, 3, Along>, <8, 0, 4>, 4, 5)
    #end
    Both(cylinder { <5, 1, -24>, <4, 1, 18>, 1.2 texture { Steel } })
    texture { Charred }
  }
  #declare Model = Smouldering(Clamps, <0, 0, 0>, 12, 20)
#else
  #declare Model = Booster(DAMAGE)
#end
