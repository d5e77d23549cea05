// What the Condor's hull and its parts share. Solid orange is kept for the parts that can be shot off.
#include "ground/wreckage.inc"

#declare Alloy = Rgb(186, 188, 186);
#declare Slate = Rgb(78, 92, 120);
#declare Orange = Rgb(240, 104, 14);
#declare Amber = rgb <1, .42, .04>;
#declare Cyan = rgb <.1, .75, 1>;

// A jet engine centred on At, with its intake forward.
#macro Cowling(At, Radius, HalfLength)
  object {
    Loft(array[5] { <1, .8, .8, 0>, <.7, 1, 1, 0>, <.1, 1.06, 1.05, 0>, <-.6, .97, 1, 0>, <-1, .78, .8, 0> }, .95)
    scale <Radius, Radius, HalfLength>
    translate At
  }
#end

#macro EngineFittings(At, Radius, HalfLength)
  union {
    torus { Radius * .72, Radius * .17 rotate x * 90 translate z * HalfLength texture { Steel } }
    cone { z * HalfLength, Radius * .56, z * (HalfLength + Radius), 0 texture { Gunmetal } }
    Nozzle(-z * HalfLength, Radius * .86, Radius * 1.25)
    Vent(<0, Radius * 1.07, -HalfLength * .5>, Radius * .42, HalfLength * .18, 5)
    Slab(<0, Radius * .6, HalfLength * .18>, <Radius * .52, Radius * .66, HalfLength * .32>, 1.6, 2)
    #for (I, 0, 2)
      box { <-.22, 0, -.07>, <.22, 1.29, .07> scale Radius translate z * HalfLength * (.38 - I * .07) Lamp(Amber) }
    #end
    Vent(<0, Radius * 1.28, HalfLength * .04>, Radius * .2, HalfLength * .09, 3)
    #for (Side, -1, 1, 2)
      cylinder { -z * HalfLength * .72, z * HalfLength * .2, .7 translate <Side * .8, .77, 0> * Radius
                 texture { Steel } }
    #end
    translate At
  }
#end
