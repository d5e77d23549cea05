/*SPRITES
size: [90, 110]
outline: false
declare: {WRECKED: 1}
keys: {turns: false}
sprites:
  leviathan_breach: {}
  leviathan_rent: {size: [110, 90], zoom: 0.95, facing: 110}
*/
// A hole blown in the Leviathan's deck, to lay over it: soot, peeled plating, and frames against the fire below.
#include "navy.inc"
#include "functions.inc"

#declare Hole = Gash(0 * y, <21, 0, 29>)
#declare Blaze = pigment {
  wrinkles scale 9
  color_map { [.34 rgb .004] [.5 rgb <.2, .008, 0>] [.64 rgb <.9, .13, .005>] [.85 rgb <1, .55, .08>] }
}

#declare Model = union {
  plane {
    y, -2
    pigment {
      function { max(0, min(1, 1.5 - f_r(x / 27, 0, z / 33) * (1.03 + .6 * f_noise3d(x / 5, 0, z / 7)) + .1)) }
      color_map { [0 rgbt <.01, .01, .01, 1>] [.5 rgbt <.008, .007, .007, .06>] }
    }
  }
  plane { y, -1 clipped_by { Hole } Glow(Blaze) }
  union {
    #for (Frame, -24, 24, 8) box { <-24, 0, -.9>, <24, 1.4, .9> rotate y * Between(-9, 9) translate z * Frame } #end
    #for (Girder, -9, 9, 18) box { <-1.1, 0, -32>, <1.1, 2, 32> rotate y * Between(-6, 6) translate x * Girder } #end
    clipped_by { Hole }
    texture { Charred }
  }
  Scrap(y * 3, <20, 0, 28>, 24, 8)
}
