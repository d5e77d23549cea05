// One chunk of ground. povray.py writes the maps and placed.inc, and declares the names in capitals.
// One unit is one game unit: x runs right, z up the screen, y up from the sea. Props point along +z.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 2 }
#default { finish { ambient 0 diffuse 0.8 } }

// A sheared orthographic camera: level ground maps one to one, south walls show, and chunks still stack exactly.
camera {
  orthographic
  location <VIEW_LEFT + VIEW_WIDTH / 2, EYE, VIEW_SOUTH + VIEW_HEIGHT / 2 - (EYE - LEVEL) * SHEAR>
  direction <0, -1, SHEAR> right x * VIEW_WIDTH up z * VIEW_HEIGHT
}

#if (LIT)
  #include "light.inc"
#else
  fog { distance EYE rgb 1 }
#end

#declare OntoMap = transform { scale <MAP_WIDTH, 1, MAP_HEIGHT> translate <MAP_LEFT, 0, MAP_SOUTH> }
#macro Projected(File) pigment { image_map { png File interpolate 2 } rotate x * 90 transform OntoMap } #end
#declare LandPaint = Projected("land.png")

plane { y, 0 Projected("water.png") }
height_field {
  png "height.png" smooth water_level 0.5 / HEIGHT_RANGE
  scale <1, HEIGHT_RANGE, 1> translate -y transform OntoMap pigment { LandPaint }
}

#macro Deck(Corners)
  object { Extrude(Corners, LEVEL - 1.5, LEVEL + 0.08) pigment { LandPaint } }
#end

#macro Quay(Corners)
  object { Extrude(Corners, -1, LEVEL - 1.5) texture { Stone } }
  Deck(Corners)
#end

#macro Put(Model, Place, Heading, Size)
  object { Model scale Size rotate y * Heading translate Place }
#end

#macro Strew(Model, Place, Heading, Size, Tint)
  object { Model pigment { srgb Tint / 255 } scale Size rotate y * Heading translate Place }
#end

#include "scenery.inc"
#include "placed.inc"
