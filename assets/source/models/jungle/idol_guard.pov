/*SPRITES
size: [62, 62]
zoom: 1.2
keys: {altitude: 4}
sprites:
  idol_guard: {headings: 8, declare: {WRECKED: 0}}
  idol_guard_wreck: {declare: {WRECKED: 1}, keys: {turns: false}}
*/
// One of the stone serpents that guard the shut temple.
#include "relic.inc"

#if (WRECKED)
  #declare Stump = union {
    cylinder { 0, y * 2, 9 texture { Charred } }
    Hoop(y * 2, 9, 2, Gold)
    Scrap(y * 4, <6, 0, 6>, 8, 7)
  }
  #declare Model = Smouldering(Stump, 0, 8, 10)
#else
  #declare Model = SerpentHead(Lapis)
#end
