/*SPRITES
size: [76, 64]
facing: 180
grime: 0.3
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 30, flame_direction: 0, flames: [[-7, -21, 4], [7, -21, 4]]}
sprites:
  shield_drone: {}
  shield_drone_open: {frames: 4, keys: {fps: 18, loop: false}}
*/
// A gun behind two shields, which swing apart when it fires.
#include "regalia.inc"

#declare Swing = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);

#declare Model = union {
  sphere { 0, 13 scale <1, .4, 1.15> texture { Graphite } }
  Jewel(<0, 5, 4>, 6, EyeAmber)
  Both(union {
    Barrel(<3.4, 0, 8>, 1.1, 13)
    Nozzle(<7, 1, -15>, 3.4, 6)
    Hose(<5, 4, -8>, <14, 5, -14>, <15, 4, -6>, 1.4)
    union {
      Plate(array[6] { <.2, 27>, <14, 19>, <22, 3>, <19, -10>, <10, -7>, <.2, 0> }, 9, .9, Bone)
      Plate(array[4] { <3.5, 20>, <12, 14>, <17, 1>, <8, 4> }, 12.4, .5, Blood)
      Scythe(<17, -4>, <24, -10>, <22, -24>, 3, 7, Bone)
      translate <-15, 0, 6> rotate y * Swing * 30 translate <15 + Swing * 3, 0, -6>
    }
  })
  Plate(array[5] { <0, -3>, <6, -8>, <4, -18>, <-4, -18>, <-6, -8> }, 7, .6, Blood)
  Gills(<0, 10, -11>, 1.4, 2, Ice)
}
