/*SPRITES
size: [176, 200]
facing: 180
declare: {WRECKED: 0}
keys: {turns: false, altitude: 14}
sprites:
  idol_wing_left: {frames: 5, declare: {SIDE: 1}, keys: {fps: 6, loop: false}}
  idol_wing_right: {frames: 5, declare: {SIDE: -1}, keys: {fps: 6, loop: false}}
  idol_wing_left_wreck: {declare: {SIDE: 1, WRECKED: 1}}
  idol_wing_right_wreck: {declare: {SIDE: -1, WRECKED: 1}}
*/
// The idol's wing: a fan of three ranks of feathers that opens about its hub. The pivot is the eye in its middle.
#include "relic.inc"

#declare Fan = Mix(.2, 1, Unfolded);
#declare Growth = Mix(.55, 1, Unfolded);
#declare Hub = <-68, 0, 14>;

#declare Pinion = union {
  #for (Quill, 0, 9)
    #declare Heading = 128 + (Quill * 10.4 - 64) * Fan;
    #declare Length = Growth * (150 - pow(abs(Quill - 3.6), 1.6) * 3.2);
    #if (WRECKED)
      Plume(Hub - y * Quill * .5, Heading + Between(-5, 5), Length * Between(.4, .9), 8, Gold, Coral)
    #else
      Plume(Hub - y * Quill * .5, Heading, Length, 11, Gold, Coral)
      Plume(Hub + y * (6 - Quill * .5), Heading + 4, Length * .74, 9, Obsidian, Ivory)
    #end
    Plume(Hub + y * (12 - Quill * .5), Heading, Length * .48, 6.4, Gold, Turquoise)
  #end
  #declare Eye = Hub * (1 - Growth) + y * 19;
  Limb(Hub + y * 17, Eye, 6)
  Jewel(Hub + y * 23, 7.6, Turquoise)
  #if (WRECKED)
    Scrap(Eye, <11, 0, 11>, 10, 12)
  #else
    object { Around(object { Blade scale <5, 3, 25> }, 12, 0) translate Eye texture { Gold } }
    cylinder { Eye, Eye + y * 4, 14.4 texture { Obsidian } }
    Ember(Eye + y * 5, 10)
  #end
  scale <SIDE, 1, 1>
}

#declare Model = #if (WRECKED) Smouldering(Pinion, -x * 20 * SIDE, 34, 50) #else Pinion; #end
