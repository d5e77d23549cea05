/*SPRITES
size: [100, 116]
facing: 180
declare: {WRECKED: 0}
keys: {turns: false, altitude: 4}
sprites:
  mantis_scythe_left: {frames: 6, declare: {SIDE: 1}, keys: {fps: 12, loop: false}}
  mantis_scythe_right: {frames: 6, declare: {SIDE: -1}, keys: {fps: 12, loop: false}}
  mantis_scythe_left_wreck: {declare: {SIDE: 1, WRECKED: 1}}
  mantis_scythe_right_wreck: {declare: {SIDE: -1, WRECKED: 1}}
*/
// The mantis's foreleg, which slashes once and folds again. Its pivot lies <42, 56> from the mantis's.
#include "relic.inc"

#declare Slashes = array[6] { .35, .85, 1, .7, .3, 0 }
#declare Slash = Slashes[FRAME];
#declare Shoulder = <-29, 0, -28>;
#declare Elbow = <2, 2, -26>;
#declare Wrist = Elbow + vrotate(z * 34, y * (12 + Slash * 18));

#declare Foreleg = union {
  Limb(Shoulder, Elbow, 4.2)
  Jewel(Elbow + y * 5, 4.2, Coral)
  #if (WRECKED)
    Scrap(Elbow + y * 5, <6, 0, 7>, 7, 8)
  #else
    Plume(Wrist + y * 2, 192 + Slash * 18, 46, 9, Gold, Coral)
    #for (Tooth, 1, 4)
      Spike(Mix(Elbow, Wrist, Tooth / 5), Mix(Elbow, Wrist, Tooth / 5) + <-14, 0, 6>, 2.2, Obsidian)
    #end
    // The blade is a crescent of overlapping knives.
    union {
      #for (Knife, 0, 3)
        Plume(<-Knife * Knife * .7, -Knife * .4, Knife * 7>, -Knife * 13, 23, 7 - Knife * .8, Ivory, Obsidian)
      #end
      rotate y * (Slash * 56 - 36) translate Wrist + y * 3
    }
    Ember(Wrist + y * 7, 4)
  #end
  scale <SIDE, 1, 1>
}

#declare Model = #if (WRECKED) Smouldering(Foreleg, Elbow * <SIDE, 1, 1>, 8, 10) #else Foreleg; #end
