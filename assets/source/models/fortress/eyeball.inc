// The Eye, which all three forms of the last boss are built round.
#include "regalia.inc"

// A burning iris with a slit pupil, in a black ball. It looks Gaze degrees forward of straight up.
#macro Eyeball(Radius, Gaze)
  #local Fibres = function { pattern { bozo scale .09 } }
  #local Iris = pigment {
    function { min(1, sqrt(x * x + z * z) + .2 * Fibres(atan2(x, z) / 2, sqrt(x * x + z * z) / 4, 0) - .1) }
    color_map {
      [.12 rgb <1, .95, .7>] [.32 rgb <1, .55, .05>] [.52 rgb <1, .15, .005>] [.74 rgb <.4, .008, 0>] [.86 rgb .004]
    }
  }
  union {
    sphere { 0, 1 Glow(Iris) }
    sphere { 0, 1 scale <.13, .3, .54> translate y * .82 pigment { rgb 0 } }
    torus { .84, .035 translate y * .55 texture { Gold } }
    rotate x * Gaze
    scale <1, .55, 1> * Radius
  }
#end
