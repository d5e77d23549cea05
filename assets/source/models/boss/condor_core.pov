/*SPRITES
size: [44, 44]
grime: 0.4
declare: {WRECKED: 0}
keys: {turns: false, altitude: 2}
sprites:
  condor_core_shut: {}
  condor_core_open: {frames: 8, keys: {fps: 16, loop: false}}
*/
// The Condor's reactor under its armoured iris, which opens a little further in each frame.
#include "condor.inc"

#declare Opening = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);
#declare Aperture = .3 + 12.6 * Opening * Opening * (3 - 2 * Opening);
#declare Blades = 8;

// Each blade lies beyond its own edge of the aperture, and stops short of its neighbour's.
#declare Blade = intersection {
  cylinder { -y, y * 9, 15 }
  plane { -z, -Aperture }
  plane { z, Aperture - .45 rotate y * 360 / Blades }
  plane { <.12, 1, .34>, 0 translate <0, 4.4, Aperture> }
  Plain(Rgb(150, 160, 178), Satin)
}

#declare Heat = pigment {
  cylindrical scale 14
  warp { turbulence .06 octaves 3 }
  color_map {
    [0 rgb <.2, 0, 0>] [.25 rgb <.9, .02, .005>] [.5 rgb <1, .14, .01>] [.7 rgb <1, .6, .12>] [.84 rgb <1, 1, .8>]
  }
}

#declare Model = union {
  sphere { 0, 14.6 scale <1, .2, 1> translate -y * 4 Glow(Heat) }
  object { Around(Blade, Blades, Opening * 30) }
  difference { cone { -y * 4, 19, y * 3, 17.6 } cylinder { -y * 5, y * 4, 14.4 } Livery(Orange) }
  torus { 14.4, .9 translate y * 3 texture { Steel } }
  Around(union {
    Slab(<0, 0, 16.8>, <2.1, 5, 3>, .9, .6)
    box { <-.7, 5, 15.6>, <.7, 5.2, 17.8> Glow(Cyan + (rgb <1, .12, .02> - Cyan) * (Opening > 0)) }
    Livery(Slate)
  }, Blades, 22.5)
}
