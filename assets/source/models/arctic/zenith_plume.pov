/*SPRITES
size: [84, 170]
frames: 3
outline: false
keys: {turns: false, fps: 24}
*/
// The fire of the Zenith's main engines: a sheet of light that starts at the top of its cell.
#include "functions.inc"

// The file is read once for each frame, and POV-Ray will not declare a function twice.
#if (FRAME > 0) #undef Astern #undef Breadth #undef Heat #end

// From 0 at the nozzles to 1 at the tip.
#declare Astern = function(z) { (82 - z) / 164 }
#declare Breadth = function(Along) { 24 + 30 * Along - 44 * Along * Along }
#declare Flicker = FRAME * 9;
#declare Heat = function {
  max(0, min(1, min(1, Astern(z) * 30) * (1 - pow(x / Breadth(Astern(z)), 2)) * (1.02 - Astern(z))
                * (.86 + .12 * cos(x * .39) * (1 - Astern(z)) + .07 * cos(z * .22 + Flicker))
                * (1 + (f_noise3d(x / 3.4, Flicker, z / 24) - .5) * (.3 + 1.5 * Astern(z)))))
}

#declare Model = box {
  <-41, 0, -82>, <41, 0.01, 82>
  clipped_by { plane { -y, -.005 } }
  pigment {
    function { Heat(x, 0, z) * .999 }
    color_map {
      [.03 rgbt <.8, .08, 0, 1>] [.2 rgbt <1, .18, .005, .5>] [.42 rgbt <1, .45, .04, .12>] [.64 rgb <1, .8, .3>]
      [.86 rgb <1, .97, .8>]
    }
  }
  finish { emission 1 diffuse 0 }
  no_shadow
}
