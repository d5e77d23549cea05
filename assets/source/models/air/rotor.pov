/*SPRITES
size: [76, 76]
outline: false
*/
// The gunship's rotor: five blades, each trailing a fading blur.
#include "materials.inc"

#declare Blades = 5;

#declare Model = union {
  disc {
    0, y, 33, 2
    pigment {
      radial frequency Blades
      color_map {
        [0 rgbt <.02, .02, .025, .1>] [.05 rgbt <.04, .04, .05, .3>] [.09 rgbt <.3, .32, .36, .72>]
        [.55 rgbt <.5, .5, .5, .96>] [1 rgbt <.5, .5, .5, .97>]
      }
    }
  }
  // The painted tips.
  disc {
    0, y, 35.5, 33
    pigment {
      radial frequency Blades
      color_map { [0 rgb <1, .7, .1>] [.12 rgbt <.9, .7, .25, .55>] [.6 rgbt <.6, .6, .5, .92>] }
    }
  }
  #for (I, 1, Blades) cylinder { 0, x * 7, .9 rotate y * (I * 360 / Blades + 2) texture { Gunmetal } } #end
  sphere { 0, 2.8 texture { Steel } }
  no_shadow
}
