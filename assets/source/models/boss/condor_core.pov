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
#declare Aperture = 1 + 11.4 * Opening * Opening * (3 - 2 * Opening);
#declare Blades = 8;
#if (Opening > 0) #declare Signal = rgb <1, .12, .02>; #else #declare Signal = Cyan; #end

// Each blade lies beyond its own edge of the aperture, and stops short of its neighbour's.
#declare Blade = intersection {
  cylinder { -y, y * 9, 15 }
  plane { -z, -Aperture }
  plane { z, Aperture - .6 rotate y * 360 / Blades }
  plane { <.12, 1, .34>, 0 translate <0, 4.4, Aperture> }
  Plain(Rgb(104, 114, 134), finish { Matte brilliance 2.4 })
}

#declare Heat = pigment {
  cylindrical turbulence .07 lambda 3 omega .9 scale 14
  color_map {
    [.1 rgb <.25, 0, 0>] [.35 rgb <.9, .012, .003>] [.58 rgb <1, .1, .006>] [.74 rgb <1, .55, .1>] [.86 rgb 1]
  }
}

#declare Model = union {
  sphere { 0, 14.6 scale <1, .2, 1> translate -y * 4 Glow(Heat) }
  // Control rods reach in over the fire.
  object { Around(cone { z * 14, 1.3, z * 9, .5 translate -y * 1.2 }, 16, 0) texture { Gunmetal } }
  object { Around(Blade, Blades, Opening * 30) }
  difference { cone { -y * 4, 19, y * 3, 17.6 } cylinder { -y * 5, y * 4, 14.4 } Livery(Orange) }
  torus { 14.4, .9 translate y * 3 texture { Steel } }
  Around(union {
    Slab(<0, 0, 16.8>, <2.1, 5, 3>, .9, .6)
    box { <-.7, 5, 15.6>, <.7, 5.2, 17.8> Glow(Signal) }
    Livery(Slate)
  }, Blades, 22.5)
}
