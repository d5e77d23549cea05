// The colours and fittings that mark ground units as one army: sand and red, which no terrain has.
#include "wreckage.inc"

#declare Sand = Rgb(196, 162, 94);
#declare Ivory = Rgb(232, 208, 148);
#declare Red = Rgb(186, 44, 20);
#declare Umber = Rgb(116, 82, 48);
#declare Slate = Rgb(74, 80, 92);
#declare WarningLight = rgb <1, .1, .02>;
#declare Headlight = rgb <1, .88, .5>;

#macro Hatch(At, Radius)
  union {
    cylinder { -y, y * .5, Radius texture { Gunmetal } }
    sphere { 0, Radius * .78 scale <1, .45, 1> translate y * .5 texture { Steel } }
    translate At
  }
#end

// An upright oil drum standing on At.
#macro Drum(At, Radius, Colour)
  union {
    cylinder { 0, y * Radius * 2.4, Radius Enamel(Colour) }
    torus { Radius * .92, Radius * .14 translate y * Radius * 2.4 texture { Steel } }
    translate At
  }
#end
