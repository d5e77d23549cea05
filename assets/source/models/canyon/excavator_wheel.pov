/*SPRITES
size: [88, 88]
frames: 5
declare: {DAMAGE: 0}
keys: {turns: false, altitude: 4, fps: 30}
*/
// One of the excavator's bucket wheels, laid flat like a saw.
#include "raiders.inc"

#declare Buckets = 10;

#declare Spoke = union {
  Slab(<0, 0, 18>, <2, 4, 10>, 1.2, .5)
  object { Facets(array[4] { <-11, 2, 26>, <5, 2, 25>, <7, 2, 38>, <-2, 2, 36> }, <4, 10, 31>)
           Plain(White * .8, Satin) }
  box { <5, 1, 28.6>, <6.6, 6.4, 35.4> texture { Black } }
  #for (Tooth, 29, 37, 4) cone { <5, 5, Tooth>, 1.8, <14, 4, Tooth + 2.4>, 0 texture { Steel } } #end
  Plain(Navy, Satin)
}

#declare Model = union {
  Around(Spoke, Buckets, PHASE * 360 / Buckets)
  torus { 23.6, 2 translate y * 2 Plain(Yellow * .8, Satin) }
  cylinder { -y, 0, 27 texture { Gunmetal } }
  cone { 0, 14, y * 8, 10 Plain(Blue, Satin) }
  torus { 6.4, 1.6 translate y * 8 texture { Steel } }
  Eye(y * 8, <4.6, 2.4, 4.6>, EyeRed)
}
