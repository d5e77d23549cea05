// The navy's colours and fittings: pale grey, teak and red, none of which the sea has.
#include "ground/wreckage.inc"
#include "air/airframe.inc"

#declare Haze = Rgb(196, 204, 208);
#declare Slate = Rgb(80, 92, 108);
#declare Red = Rgb(196, 36, 6);
#declare Brass = Rgb(226, 168, 50);
#declare Sparks = rgb <.1, .75, 1>;
#declare Cabin = rgb <1, .55, .12>;

// Planks along z, each of its own shade, with caulking between.
#declare Planks = pigment {
  cells scale <2.5, 900, 23> translate <0, 450, 0>
  color_map { [0 Rgb(150, 104, 58)] [.5 Rgb(176, 128, 74)] [1 Rgb(192, 148, 92)] }
}
#declare Teak = pigment { gradient x scale 2.5 pigment_map { [.16 Rgb(98, 66, 40)] [.16 Planks] } }

// Plates that have weathered unevenly.
#macro Plates(Colour)
  #local Patchwork = pigment {
    cells scale <9, 900, 14> translate <4.5, 450, 0>
    color_map { [0 rgb Colour * .74] [.4 rgb Colour * .94] [1 rgb Colour * 1.05] }
  }
  Livery(Patchwork)
#end

// For flat roofs, which a sheen would turn pink.
#macro RedLead() #if (WRECKED) texture { Charred } #else Painted(Red, finish { Matte specular 0 }) #end #end

// An eight-sided block with leaning walls and a bevelled roof. Size is <half width, height, half length>.
#macro House(Base, Size, Lean, CornerCut)
  #local Rings = array[3] { <0, 0>, <Lean, Size.y - .8>, <Lean + .8, Size.y> }
  #local Corners = array[3][8];
  #for (Ring, 0, 2) #for (Corner, 0, 7)
    #local Across = (mod(Corner + 1, 4) < 2);
    #local Reach = Size - Rings[Ring].u - <1 - Across, 0, Across> * CornerCut;
    #local Signs = <(mod(Corner + 2, 8) < 4 ? 1 : -1), 0, (Corner < 4 ? 1 : -1)>;
    #local Corners[Ring][Corner] = Base + Reach * Signs + y * Rings[Ring].v;
  #end #end
  mesh {
    #for (Corner, 0, 7)
      #local Next = mod(Corner + 1, 8);
      #for (Ring, 0, 1)
        triangle { Corners[Ring][Corner], Corners[Ring][Next], Corners[Ring + 1][Next] }
        triangle { Corners[Ring][Corner], Corners[Ring + 1][Corner], Corners[Ring + 1][Next] }
      #end
      triangle { Corners[2][Corner], Corners[2][Next], Base + y * Size.y }
    #end
  }
#end

// A house with a dark, railed roof and a row of lit ports in its wall.
#macro Storey(Base, Size, CornerCut)
  union {
    House(0 * y, Size, 1.5, CornerCut)
    object { House(y * Size.y, <Size.x - 3.4, .9, Size.z - 3.4>, 0, CornerCut * .85) Plates(Slate) }
    #for (Port, CornerCut + 4 - Size.x, Size.x - CornerCut - 3, 4.5)
      box { <Port - 1, Size.y * .35, -Size.z>, <Port + 1, Size.y * .65, Size.z> Lamp(Cabin * .8) }
    #end
    translate Base
  }
#end

#macro Bridge(Base, Size)
  union {
    House(0 * y, Size * <1, .5, 1>, 0, Size.x * .4)
    object { House(y * Size.y * .4, Size * <1, .5, 1> - <.8, 0, .8>, 2, Size.x * .38) Lamp(Cabin * .6) }
    House(y * Size.y * .85, <Size.x - 2.8, 1.4, Size.z - 3>, 0, Size.x * .34)
    translate Base
  }
#end

#macro Funnel(Base, Size)
  union {
    House(0 * y, Size, Size.x * .14, Size.x * .5)
    object { House(y * Size.y * .66, Size * <.93, .2, .95>, .4, Size.x * .48) Enamel(Red) }
    object { House(y * Size.y, Size * <.8, .06, .86>, 0, Size.x * .44) texture { Gunmetal } }
    Vent(y * Size.y * 1.08, Size.x * .46, Size.z * .62, 5)
    translate Base
  }
#end

#macro Mast(Base, Height, HalfYard)
  union {
    #for (Leg, 0, 240, 120) cylinder { vrotate(z * Height * .2, y * Leg), y * Height, .4 + Height / 60 } #end
    cylinder { <-HalfYard, Height * .7, 0>, <HalfYard, Height * .7, 0>, .7 }
    box { <-.5, 0, -.07>, <.5, .14, .07> scale HalfYard rotate y * 28 translate y * Height Enamel(Haze) }
    texture { Gunmetal }
    translate Base
  }
#end

#macro Dome(Base, Radius)
  union {
    cylinder { 0, y * Radius, Radius * 1.1 texture { Gunmetal } }
    sphere { y * Radius, Radius Enamel(Rgb(226, 228, 222)) }
    translate Base
  }
#end

// A gun's bed, from the middle of its top.
#macro Barbette(At, Radius)
  union {
    cone { -y * 24, Radius + 5, -y * .2, Radius + 1 }
    cylinder { -y, 0, Radius - 1 texture { Gunmetal } }
    object { Around(box { <-.7, -1, Radius - 1>, <.7, .6, Radius + 1.6> }, 20, 0) texture { Steel } }
    translate At
  }
#end

#macro Launch(At, Length)
  union {
    Loft(array[4] { <1, .01, .02, 0>, <.55, .22, .1, 0>, <-.3, .28, .1, 0>, <-1, .2, .08, 0> }, .8)
    box { <-.17, 0, -.85>, <.17, .11, -.1> Enamel(Rgb(150, 96, 50)) }
    box { <-.14, 0, -.1>, <.14, .22, .3> Enamel(Red) }
    Enamel(Rgb(230, 230, 222))
    scale Length translate At
  }
#end

// Lockers, vents, hatches and reels, strewn within the half axes Size.x and Size.z.
#macro Clutter(At, Size, Count)
  #for (Piece, 1, Count)
    #local Spot = At + <Between(-1, 1), 0, -1 + (2 * Piece - 1) / Count> * Size;
    #local Half = <Between(1.8, 3.4), Between(2, 4.5), Between(1.8, 4)>;
    #switch (mod(Piece, 4))
      #case (0) House(Spot, Half, 0, .3) #break
      #case (1) House(Spot, Half + <1, 0, 1>, 0, .5) Vent(Spot + y * (Half.y + .1), Half.x * .7, Half.z * .7, 3) #break
      #case (2) Dome(Spot, Half.x * .62) #break
      #else object { House(Spot, Half * <1, .4, 1>, 0, .8) Plates(Slate) }
    #end
  #end
#end
