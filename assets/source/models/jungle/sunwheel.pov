/*SPRITES
size: [64, 64]
frames: 5
declare: {WRECKED: 0}
keys: {turns: false, fps: 30, altitude: 30}
*/
// A spinning ring of obsidian knives round a single eye.
#include "relic.inc"

#declare Knife = union {
  Plume(<0, 0, 12>, 38, 20, 4.6, Ivory, Obsidian)
  Plume(<0, 2, 9>, 14, 13, 3.6, Gold, Coral)
}

#declare Model = union {
  Around(Knife, 8, PHASE * 45)
  cone { 0, 13, y * 5, 11 texture { Obsidian } }
  Hoop(y * 4, 12.4, 1.7, Gold)
  object { Around(Slab(<0, 4, 8.6>, <2.6, 2, 2>, .5, .3), 8, -PHASE * 45) texture { Turquoise } }
  Ember(y * 6, 4.8)
}
