/*SPRITES
size: [208, 216]
facing: 180
grime: 0.4
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 3}
sprites:
  tempest_left_wing: {frames: 6, declare: {SIDE: 1}, keys: {fps: 10}}
  tempest_right_wing: {frames: 6, declare: {SIDE: -1}, keys: {fps: 10}}
  tempest_left_wing_wreck: {declare: {SIDE: 1, WRECKED: 1}}
  tempest_right_wing_wreck: {declare: {SIDE: -1, WRECKED: 1}}
*/
// A wing of blades. The pivot is its wrist, 66 units outboard of the shoulder.
#include "regalia.inc"

#declare Shoulder = <-66, 0, -8>;

// The wing's beat, from -1 to 1, as it was Lag degrees ago. The outer feathers trail the arm, so the wing ripples.
#macro Beat(Lag) (WRECKED ? 0 : sin(radians(PHASE * 360 - Lag))) #end

// One of a row of feathers. Along runs from 0 at the shoulder to 1 at the wrist.
#macro Feather(Along, Length, HalfWidth, Base, Colour)
  #local Reach = Length * (.72 + .28 * Along) * (WRECKED ? Between(.25, .7) : 1);
  union {
    Scythe(<0, 0>, <Reach * .02, -Reach * .6>, <-Reach * .17, -Reach>, HalfWidth, 0, Colour)
    #if (Length > 90)
      cone { <-Reach * .03, HalfWidth * .62, -Reach * .52>, 1.1, <-Reach * .11, 3, -Reach * .84>, .2 Lamp(Ice) }
    #end
    rotate z * 7
    rotate -y * (4 + pow(Along, 1.5) * (100 + 7 * Beat(Along * 80)))
    translate Curve(Shoulder, <-36, 0, 16>, <-8, 0, 8>, Along) + y * (Base + Along * 3)
  }
#end

#declare Pinion = union {
  #for (Along, 0, 1.01, 1 / 9) Feather(Along, 99, 8, 0, Bone) #end
  #for (Along, .04, 1.01, .12) Feather(Along, 58, 7, 8, Blood) #end
  #for (Along, 0, 1.01, .14) Feather(Along, 30, 5.4, 15, Night) #end
  #if (WRECKED)
    object { Stump(17) translate <-8, 22, 6> }
    Hose(Shoulder + y * 20, <-36, 24, 16>, <-12, 22, 8>, 4)
  #else
    Scythe(<-8, 8>, <24, 26>, <14, 78>, 7.5, 16, Bone)
    Scythe(<-70, -10>, <-42, 26>, <6, 12>, 8, 21, Bone)
    Barrel(<-12, 14, 10>, 2.4, 30)
    Plate(array[5] { <-8, 26>, <7, 14>, <4, -5>, <-16, -8>, <-24, 10> }, 27, 1.1, Blood)
    Jewel(<-8, 33, 8>, 6, EyeCyan)
  #end
}

#declare Model = object {
  Pinion
  translate -Shoulder rotate z * (WRECKED ? 0 : 8 + 11 * Beat(90)) rotate -y * 4.5 * Beat(0) translate Shoulder
  scale <SIDE, 1, 1>
}
