// The yellow and black of the city's garrison, and the fittings that its machines share.
#include "air/airframe.inc"
#include "ground/army.inc"

#declare Yellow = Rgb(255, 196, 16);
#declare Pitch = Rgb(44, 46, 54);
#declare Pewter = Rgb(150, 156, 168);
#declare Scarlet = Rgb(236, 44, 20);

// Diagonal warning stripes, Width apart.
#macro Hazard(Width)
  #if (WRECKED)
    texture { Charred }
  #else
    texture {
      pigment { gradient x color_map { [.5 Yellow] [.5 Rgb(22, 22, 26)] } scale Width rotate y * 45 }
      finish { Satin }
    }
  #end
#end

// Wheels down both sides, at each z of Axles.
#macro Wheels(Axles, HalfTrack, Radius)
  Both(union {
    #for (Axle, 0, dimension_size(Axles, 1) - 1)
      union {
        cylinder { -x * 2.2, x * 2.2, Radius texture { Black } }
        #for (Tread, 0, 330, 30) box { <-2.3, 0, -.55>, <2.3, Radius + .3, .55> rotate x * Tread } #end
        cylinder { 0, x * 2.8, Radius * .45 texture { Steel } }
        translate <HalfTrack, Radius, Axles[Axle]>
      }
    #end
    Plain(Rgb(72, 72, 78), Matte)
  })
#end

// A rotary gun that runs forwards from At.
#macro Gatling(At, Radius, Length)
  union {
    #for (Tube, 0, 300, 60) cylinder { 0, z * Length, Radius * .26 translate y * Radius * .72 rotate z * Tube } #end
    cylinder { 0, z * Length * .96, Radius * .6 texture { Black } }
    #for (Clamp, .1, .9, .4) cylinder { z * Length * Clamp, z * (Length * Clamp + Radius * .5), Radius * 1.1
                                        texture { Gunmetal } } #end
    texture { Steel }
    translate At
  }
#end

// A hydraulic ram.
#macro Ram(From, To, Radius)
  union {
    cylinder { From, To, Radius * .6 texture { Steel } }
    cylinder { From, (From + To) / 2, Radius texture { Gunmetal } }
  }
#end

// What is left of Body after a blast has holed it over an area of the given Size.
#macro BurntOut(Body, Size)
  #local Remains = union {
    difference {
      object { Body } Gash(z * Size.z * .2, Size * .62) Gash(Size * <.9, 0, -.7>, Size * .4) texture { Black }
    }
    box { Size * <-.6, 0, -.5>, Size * <.6, 0, .8> + y texture { Gunmetal } }
    Scrap(y * 3, Size * .45, 6, 4.4)
    Scrap(y, Size * 1.1, 9, 3.4)
  }
  Smouldering(Remains, <0, 0, 0>, Size * .6, 12)
#end
