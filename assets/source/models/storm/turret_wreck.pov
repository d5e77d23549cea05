/*SPRITES
declare: {WRECKED: 1}
keys: {turns: false}
sprites:
  destroyer_turret_wreck: {size: [36, 36], zoom: 0.58}
  leviathan_turret_wreck: {size: [56, 56], zoom: 0.9}
  leviathan_battery_wreck: {size: [100, 100], zoom: 1.6}
*/
// A turret with its roof blown off and its guns thrown across it.
#include "navy.inc"

#declare Shell = union {
  cylinder { -y, 0, 19 texture { Black } }
  object {
    House(0 * y, <19, 7, 20>, 3, 8)
    clipped_by { object { Gash(<2, 0, 1>, <17, 0, 18>) inverse } }
    rotate y * 24
  }
  torus { 8, 1.2 rotate z * 14 translate y * 2 texture { Steel } }
  object { Barrel(0 * y, 1.9, 27) rotate y * 140 translate <-4, 8, 2> }
  object { Barrel(0 * y, 1.9, 17) rotate y * 205 translate <-7, 8, -3> }
  Scrap(y * 6, <16, 0, 16>, 12, 7)
  Scrap(y * 2, <7, 0, 7>, 5, 6)
  texture { Charred }
}

#declare Model = Smouldering(Shell, 0 * y, 13, 26)
