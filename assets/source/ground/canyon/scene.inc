// The props of one chunk, on land that only shades them; or, unless LIT, only their shadows on white land.
// props.py writes setting.inc, height.png and placed.inc.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 2 }
#default { finish { ambient 0 diffuse 0.8 } }
#include "setting.inc"

#macro Overlook(Corner, Size, Lean)
  camera {
    orthographic location Corner + Size * <0.5, 0, 0.5> - <0, -1, Lean> * 200
    direction <0, -1, Lean> right x * Size.x up z * Size.z
  }
#end

#declare Land = height_field {
  png "height.png" translate -y / 2 scale MAP_SIZE * <1, HEIGHT_RANGE, 1> translate MAP_CORNER
}

light_source { SUN * 1e6 rgb <1.8, 1.6, 1.3> parallel point_at 0 }
#if (LIT)
  Overlook(VIEW_CORNER, VIEW_SIZE, SHEAR)
  background { rgbt 1 }
  light_source { y * 1e6 rgb <0.15, 0.18, 0.26> parallel point_at 0 shadowless }
  light_source { <0.35, 0.1, -1> * 1e6 rgb <0.44, 0.31, 0.22> parallel point_at 0 shadowless }
  object { Land translate -y no_image }
#else
  Overlook(MAP_CORNER, MAP_SIZE, 0)
  background { rgb 1 }
  object { Land pigment { rgb 1 } finish { diffuse 1 brilliance 0 } double_illuminate no_shadow }
#end

#macro Put(Model, Place, Heading, Size)
  object { Model scale Size rotate y * Heading translate Place #if (!LIT) no_image #end }
#end

#include "parts.inc"
#include "nature.inc"
#include "military.inc"
#include "transport.inc"
#include "wilderness.inc"
#include "town.inc"
#include "works.inc"
#include "placed.inc"
