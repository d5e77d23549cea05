/*SPRITES
size: [88, 196]
facing: 180
shear: 0.2
frames: 10
declare: {WRECKED: 0}
keys: {turns: false, altitude: 4, fps: 9}
sprites:
  walker_legs_left: {declare: {SIDE: 1}}
  walker_legs_right: {declare: {SIDE: -1}}
*/
// The two legs on one side of a walker, about a point 60 units from its middle. Diagonal pairs step together.
#include "walker.inc"

#declare Model = union {
  #for (End, -1, 1, 2) Leg(End, mod(PHASE + (End * SIDE + 1) / 4, 1)) #end
  translate <-60, -Deck, 0>
  scale <SIDE, 1, 1>
}
