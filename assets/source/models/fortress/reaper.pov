/*SPRITES
size: [112, 96]
facing: 180
grime: 0.3
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 34}
sprites:
  reaper: {}
  reaper_striking: {frames: 4, keys: {fps: 14, loop: false}}
*/
// A skull in a cloak of black blades, which spreads its two scythes to strike.
#include "regalia.inc"

#declare Spread = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);

#declare Model = union {
  Both(union {
    #for (I, 0, 3)
      object {
        Scythe(<3, 0>, <11, -18>, <3, -43 + I * 4>, 4.6, -I, Night)
        rotate -y * I * (13 + Spread * 9)
      }
    #end
    union {
      Hose(<8, 2, 0>, <16, 4, -4>, <24, 2, 0>, 2)
      Scythe(<23, -4>, <42, 22>, <6, 42>, 5, 2, Bone)
      Scythe(<24, 0>, <29, -6>, <33, -17>, 2.6, 2, Blood)
      Jewel(<24, 6, 0>, 2.4, EyeRed)
      translate -x * 22 rotate y * Spread * 36 translate x * 22
    }
    Plate(array[5] { <2, -14>, <13, -11>, <19, 0>, <13, 10>, <5, 4> }, 5, .7, Blood)
    object { Eye(0 * y, <3, 1, 1.1>, EyeRed) rotate -y * 32 translate <4.2, 13.6, 8> }
    sphere { 0, 1 scale <4.2, 1.6, 2.8> rotate -y * 32 translate <4.2, 12.4, 8> texture { Black } }
    #for (I, 0, 1) cone { <1.4 + I * 2.8, 8, 14>, 1.2, <1.2 + I * 2.6, 6, 21 + I * 3>, 0 texture { Gold } } #end
  })
  object {
    Loft(array[5] { <17, 3.6, 2, 7>, <12, 6.4, 4.6, 7>, <4, 10, 6.4, 7>, <-5, 8.4, 6, 7>, <-11, 1, 1, 7> }, 1.1)
    Lacquer(Bone)
  }
  Scythe(<0, 3>, <0, -8>, <0, -28>, 2.4, 13, Blood)
}
