/*SPRITES
size: [28, 54]
facing: 180
declare: {WRECKED: 0}
keys: {turns: false, altitude: 4}
sprites:
  mammoth_drill: {frames: 4, keys: {fps: 24}}
  mammoth_drill_wreck: {declare: {WRECKED: 1}}
*/
// One of the Mammoth's tusks: an ivory auger with two steel flights.
#include "livery.inc"

#declare Model = union {
  cylinder { -z * 21, -z * 14, 11 Livery(Crimson) }
  torus { 10.4, 1.2 rotate x * 90 translate -z * 14 texture { Steel } }
  #if (WRECKED)
    cone { -z * 14, 9.4, -z * 6, 7 texture { Charred } }
    Scrap(<0, 7, -8>, <6, 0, 5>, 7, 6)
  #else
    cone { -z * 14, 9.4, z * 25, .3 Enamel(Bone) }
    #for (Tooth, 0, 89) #for (Flight, 0, 180, 180)
      sphere {
        <9.6 - Tooth * .098, 0, -13 + Tooth * .39>, 1.9 - Tooth * .012
        rotate z * (Tooth * 8 + Flight + PHASE * 180)
        texture { Gunmetal }
      }
    #end #end
  #end
}
