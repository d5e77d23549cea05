/*SPRITES
size: [220, 278]
grime: 0.6
declare: {WRECKED: 0, SPENT: 0}
keys: {turns: false, altitude: 70}
sprites:
  zenith: {declare: {DAMAGE: 0}}
  zenith_damaged: {declare: {DAMAGE: 0.9}}
  zenith_spent: {size: [156, 168], zoom: 0.7, declare: {DAMAGE: 1, SPENT: 1}, keys: {altitude: 40}}
*/
// The Zenith in flight, without the boosters that the game draws over it; and its first stage, falling away.
#include "rocket.inc"

#if (SPENT)
  #declare Model = object { FirstStage(DAMAGE) rotate z * 14 }
#else
  #declare Model = union { FirstStage(DAMAGE) object { UpperStage() translate UpperStageAt } }
#end
