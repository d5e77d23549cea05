// White water, as a translucent sheet.
#include "functions.inc"

#declare Bubbles = function { pattern { crackle turbulence .55 scale <7, 9, 13> } }

// Amount is a function of x and z, from 0 to 1: threads of foam at first, and solid spume at last.
#macro Froth(Amount)
  plane {
    y, 0
    pigment {
      function {
        max(0, min(1, Amount(x, z) * (.3 + 1.5 * f_noise3d(x / 5, 0, z / 15)) - Bubbles(x, 0, z) * .6))
      }
      color_map {
        [0 srgbt <.36, .62, .56, 1>] [.16 srgbt <.4, .64, .58, .66>] [.5 srgbt <.68, .8, .77, .3>]
        [1 srgbt <.85, .91, .89, .04>]
      }
    }
    finish { emission 1 diffuse 0 }
  }
#end
