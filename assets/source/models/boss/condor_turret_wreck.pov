/*SPRITES
size: [36, 36]
declare: {WRECKED: 1}
keys: {turns: false, altitude: 2}
*/
// The ring that is left when one of the Condor's guns is blown out.
#include "condor.inc"

#declare Stump = union {
  cylinder { 0, y * .5, 11 texture { Black } }
  difference {
    cone { 0, 12.4, y * 4, 10.4 }
    Gash(<0, 0, 0>, <9.6, 0, 9.6>)
    Gash(<9, 0, -7>, <5, 0, 5>)
    texture { Charred }
  }
  // The traversing gear has jumped its bearing.
  union {
    torus { 3.6, .8 }
    Around(box { <-.6, -.5, 4>, <.6, .6, 5.4> }, 10, 0)
    texture { Steel }
    rotate z * 20 translate <-1.4, 2, 1>
  }
  Scrap(y * 4, <10.6, 0, 10.6>, 9, 4.6)
}

#declare Model = Smouldering(Stump, <0, 0, 0>, 8, 15)
