/*SPRITES
size: [88, 196]
facing: 180
shear: 0.2
frames: 6
declare: {WRECKED: 0, BACKING: 1}
keys: {turns: false, altitude: 4, fps: 9}
sprites:
  walker_legs_left: {declare: {SIDE: 1}}
  walker_legs_right: {declare: {SIDE: -1}}
  walker_legs_left_advancing: {declare: {SIDE: 1, BACKING: -1}}
  walker_legs_right_advancing: {declare: {SIDE: -1, BACKING: -1}}
*/
// The two legs on one side of a walker, about a point 60 units from its middle. Diagonal pairs step together.
// A planted foot moves 6 units a frame, so it keeps its place on the ground when the walker's speed is 54.
#include "walker.inc"

#declare Model = union {
  #for (End, -1, 1, 2) Leg(End, mod(1 + BACKING * PHASE + (End * SIDE + 1) / 4, 1)) #end
  translate <-60, -Deck, 0>
  scale <SIDE, 1, 1>
}
