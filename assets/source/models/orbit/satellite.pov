/*SPRITES
size: [104, 62]
facing: 180
grime: 0.4
declare: {WRECKED: 0}
keys: {turns: false, altitude: 30}
sprites:
  satellite: {}
  satellite_open: {frames: 5, keys: {fps: 10, loop: false}}
*/
// A killer satellite. Its wings unfold like a concertina, and its shield parts from the gun.
#include "fleet.inc"

#declare Opening = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);
#declare Fold = 80 - 68 * Opening;
#declare Leaf = 11.6 * cos(radians(Fold));

#declare Model = union {
  object { Slab(-y * 4, <10, 10, 13>, 3, 3.6) texture { Foil } }
  object { Slab(<0, 4, -1>, <6.6, 4, 10>, 1.8, 3) Plain(Carbon, Gloss) }
  torus { 4.4, 1 translate <0, 8, 1> Plain(Ceramic, Gloss) }
  Eye(<0, 8, 1>, <3.4, 2, 3.4>, EyeCyan)
  Vent(<0, 8.2, -7>, 2.6, 1.6, 3)
  cone { -z * 13, 2, -z * 19, 8 Plain(Ceramic, Bright) }
  cylinder { -z * 13, -z * 28, .5 texture { Steel } }
  Barrel(z * 12, 1.5, 9 + Opening * 7)
  Both(union {
    cylinder { 0, x * 15, 1.4 texture { Steel } }
    #for (I, 0, 2)
      object {
        SolarWing(5.7, 13 - I * 1.6, 5)
        rotate z * Fold * (mod(I, 2) ? -1 : 1)
        translate <14 + Leaf * (I + .5), 0, -2 - I * 1.6 * Opening>
      }
    #end
    cone { <14.6 + Leaf * 3, 0, -14>, 1.1, <14.6 + Leaf * 3, 0, 14>, .2 Plain(Ceramic, Gloss) }
    union {
      Facets(array[5] { <-8.6, 0, 1>, <2, 0, -4>, <3, 0, 5>, <-7.4, 0, 17>, <-8.6, 0, 15> }, <-3.4, 5.4, 4>)
      Plain(Ceramic, Bright)
      rotate y * Opening * 50
      translate <9, 4, 10>
    }
  })
}
