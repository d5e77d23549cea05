/*SPRITES
size: [170, 164]
facing: 180
declare: {WRECKED: 0}
keys: {turns: false, altitude: 6}
sprites:
  idol_arm_left: {frames: 5, declare: {SIDE: 1}, keys: {fps: 6, loop: false}}
  idol_arm_right: {frames: 5, declare: {SIDE: -1}, keys: {fps: 6, loop: false}}
  idol_arm_left_wreck: {declare: {SIDE: 1, WRECKED: 1}}
  idol_arm_right_wreck: {declare: {SIDE: -1, WRECKED: 1}}
*/
// The idol's arm, which grows out of its shoulder and opens a clawed hand. The pivot is the eye in its palm.
#include "relic.inc"

#declare Reach = Mix(.25, 1, Unfolded);
#declare Shoulder = <-54, 0, -40>;
#declare Elbow = Shoulder + vrotate(<56, 2, -6> * Reach, -y * 50 * (1 - Reach));
#declare Palm = Elbow + vrotate(<-2, 2, 46> * Reach, -y * 30 * (1 - Reach));

#declare Hand = union {
  #for (Finger, -2, 2)
    union {
      #if (WRECKED)
        Spike(z * 11, <0, 3, Between(20, 34)>, 4.1, Ivory)
      #else
        Limb(z * 11, <0, 3, 27>, 4.1)
        sphere { <0, 3, 27>, 3.2 texture { Gold } }
        Plume(<0, 3, 26>, -Finger * 14, 23, 4.2, Ivory, Obsidian)
      #end
      rotate y * Finger * Mix(10, 31, Unfolded)
    }
  #end
  cone { -y * 2, 17, y * 6, 14 texture { Gold } }
  object { Around(Slab(<0, 5, 11>, <2.2, 2, 2>, .5, .3), 12, 0) texture { Lapis } }
  // A wreck keeps its palm, since the game sets a lost part burning at its pivot.
  #if (WRECKED) Scrap(y * 10, <10, 0, 10>, 9, 10) #else Ember(y * 7, 6.6) #end
}

#declare Arm = union {
  Limb(Shoulder, Elbow, 9)
  #for (Quill, 0, 2) Plume(Shoulder + y * (9 - Quill), 60 + Quill * 32, 32 * Reach, 6.6, Gold, Coral) #end
  Jewel(Shoulder + y * 13, 6.6, Turquoise)
  #for (Quill, 0, 2) Plume(Elbow, 70 + Quill * 34, 30 * Reach, 5.4, Gold, Turquoise) #end
  Limb(Elbow, Palm, 9)
  Jewel(Elbow + y * 9, 5.4, Coral)
  object { Hand scale Mix(.5, 1, Reach) rotate -y * 30 * (1 - Reach) translate Palm + y * 6 }
  scale <SIDE, 1, 1>
}

#declare Model = #if (WRECKED) Smouldering(Arm, Palm * <SIDE, 1, 1>, 16, 20) #else Arm; #end
