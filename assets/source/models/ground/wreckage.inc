// Soot, holes, scrap and embers. A model that includes this declares WRECKED, 0 or 1.
#include "parts.inc"

#declare Chance = seed(7);
#macro Between(Low, High) (Low + (High - Low) * rand(Chance)) #end

// Count copies of Part, evenly spaced round the upright axis, the first turned by Start degrees.
#macro Around(Part, Count, Start)
  #local Original = Part;
  union { #for (I, 0, Count - 1) object { Original rotate y * (Start + I * 360 / Count) } #end }
#end

#declare Charred = texture {
  pigment {
    bozo turbulence .7 scale 5
    color_map {
      [.2 Rgb(26, 24, 25)] [.45 Rgb(50, 46, 45)] [.62 Rgb(72, 52, 40)] [.74 Rgb(56, 52, 51)] [.95 Rgb(88, 84, 80)]
    }
  }
  normal { bumps .5 scale 1.6 }
  finish { Matte }
}

#if (WRECKED)
  #declare Steel = Plain(Rgb(70, 62, 58), Matte)
  #declare Gunmetal = Plain(Rgb(36, 34, 35), Matte)
#end

// Paintwork, bare colour and lamps that a wreck loses.
#macro Livery(Colour) #if (WRECKED) texture { Charred } #else Painted(Colour, Satin) #end #end
#macro Enamel(Colour) #if (WRECKED) texture { Charred } #else Plain(Colour, Gloss) #end #end
#macro Lamp(Colour) #if (WRECKED) texture { Black } #else Glow(Colour) #end #end

// An upright shaft with a torn outline, for cutting holes. Size is <half width, unused, half length>.
#macro Gash(At, Size)
  #local Corners = 18;
  prism {
    -60, 60, Corners + 1, <1, 0>
    #for (I, 1, Corners - 1)
      #local Corner = vrotate(x, y * (I + Between(-.3, .3)) * 360 / Corners) * Between(.8, 1.15);
      , <Corner.x, Corner.z> * (mod(I, 2) ? .78 : 1)
    #end
    , <1, 0>
    scale <Size.x, 1, Size.z>
    translate At
  }
#end

// One bent scrap of plate, about Size across.
#macro Shard(At, Size)
  prism {
    0, .2, 5, <-.5, -.3>, <Between(.2, .6), -.4>, <Between(.1, .5), Between(.1, .7)>, <-.3, .3>, <-.5, -.3>
    scale Size
    rotate <Between(-30, 30), Between(0, 360), Between(-30, 30)>
    translate At
  }
#end

// Scraps strewn round the edge of an ellipse whose half axes are Size.x and Size.z.
#macro Scrap(At, Size, Count, ShardSize)
  union {
    #for (I, 1, Count)
      #local Outward = vrotate(x, y * (I + Between(-.4, .4)) * 360 / Count) * Between(.85, 1.1);
      Shard(At + Outward * Size, ShardSize * Between(.6, 1.3))
    #end
    texture { Charred }
  }
#end

// Body with hot coals lying on it, within Spread of At. They are small and dull so that none passes for a bullet.
#macro Smouldering(Body, At, Spread, Count)
  union {
    object { Body }
    #for (I, 1, Count)
      #local Facing = <0, 0, 0>;
      #local Above = At + vrotate(x * Between(0, 1), y * Between(0, 360)) * Spread + y * 80;
      #local Spot = trace(Body, Above, -y, Facing);
      #if (vlength(Facing) > 0)
        #local Heat = Between(.25, 1);
        sphere {
          0, .25 + .25 * Heat
          scale <Between(1, 2), .6, 1> rotate y * Between(0, 180) translate Spot
          Glow(rgb <.8, .17 * Heat, .005> * Heat)
        }
      #end
    #end
  }
#end
