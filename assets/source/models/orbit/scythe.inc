// The blade of a warp drive: ceramic segments over carbon, with a burning inner edge.
#include "fleet.inc"

// The blade curves round this point.
#declare ScytheHub = <4, 0, 12>;

// Breadth and Height scale its section.
#macro Sweep(Breadth, Height)
  #local Edge = array[9] { <0, 0, 2.6, 2.4>, <5, -1.2, 3.8, 3.6>, <10, 0, 4.4, 4.2>, <14, 3, 4.5, 4.4>, <17, 8, 4, 3.8>,
                           <18, 13, 3.1, 3>, <17.6, 18, 2.2, 2.2>, <16, 23, 1.2, 1.3>, <13, 28, .05, .1> }
  #for (I, 0, 8) #local Edge[I] = Edge[I] * <1, 1, Breadth, Height>; #end
  Blade(Edge)
#end

#macro Scythe(Size, Turn)
  union {
    object {
      Sweep(.9, 1)
      translate y
      pigment {
        radial frequency 12 + 6 * floor(Size)
        color_map { [.1 Carbon * .4] [.1 Ceramic * .5] [.6 Ceramic] }
        translate ScytheHub
      }
      finish { Bright }
    }
    object { Sweep(.26, .4) translate y * 3 Plain(Carbon, Gloss) }
    object { Sweep(1, .2) scale <1.06, 1, 1> translate -z * 1.6 Plain(Pewter * .6, Gloss) }
    object { Sweep(.9, .1) scale <.95, 1, .95> translate <-.4, 0, 1> Glow(Cyan) }
    object { Slab(<0, 0, 0>, <2, 6, 3.6>, 1, 1) rotate -y * 24 translate <10, 0, 0> texture { Foil } }
    scale Size
    rotate y * Turn
  }
#end
