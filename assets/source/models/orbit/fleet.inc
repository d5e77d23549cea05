// The orbital fleet's livery of white ceramic, black and gold foil with cyan light, and the shapes that it is built of.
#include "ground/wreckage.inc"
#include "air/airframe.inc"

#declare Ceramic = Rgb(226, 230, 232);
#declare Carbon = Rgb(40, 45, 58);
#declare Pewter = Rgb(92, 104, 126);
#declare Gold = Rgb(232, 156, 24);
#declare Cyan = rgb <.03, .72, 1>;

#if (WRECKED)
  #declare Foil = texture { Charred }
#else
  #declare Foil = texture {
    pigment { Rgb(226, 150, 26) }
    normal { crackle .5 form <1, 0, 0> scale 2.6 }
    finish { diffuse .66 brilliance 2.8 specular 1 roughness .03 metallic .7 reflection { .3 * Lit metallic } }
  }
#end

// A plate with sloping edges. Outline holds its corners <x, z>, anticlockwise from above; it need not be convex.
#macro Plate(Outline, Base, Height, Bevel)
  #local Count = dimension_size(Outline, 1);
  #local Foot = array[Count];
  #local Top = array[Count];
  #for (I, 0, Count - 1) #local Foot[I] = <Outline[I].x, Base, Outline[I].y>; #end
  #for (I, 0, Count - 1)
    #local Before = vnormalize(vcross(Foot[I] - Foot[mod(I + Count - 1, Count)], y));
    #local After = vnormalize(vcross(Foot[mod(I + 1, Count)] - Foot[I], y));
    #local Top[I] = Foot[I] + y * Height + (Before + After) * Bevel / max(.35, 1 + vdot(Before, After));
  #end
  union {
    mesh {
      #for (I, 0, Count - 1)
        #local Next = mod(I + 1, Count);
        triangle { Foot[I], Foot[Next], Top[Next] }
        triangle { Foot[I], Top[Next], Top[I] }
      #end
    }
    polygon { Count + 1 #for (I, 0, Count) , Top[mod(I, Count)] #end }
  }
#end

#macro LightBar(From, To, Radius) cylinder { From, To, Radius Lamp(Cyan) } #end

// A tank wrapped in foil, along z.
#macro FoilTank(At, Radius, HalfLength)
  union {
    cylinder { -z * HalfLength, z * HalfLength, Radius }
    #for (End, -1, 1, 2)
      sphere { z * End * HalfLength, Radius }
      torus { Radius, Radius * .13 rotate x * 90 translate z * End * HalfLength * .7 texture { Gunmetal } }
    #end
    texture { Foil }
    translate At
  }
#end

// Blue solar cells in a gold frame.
#macro SolarWing(HalfWidth, HalfLength, Rows)
  union {
    box { <-HalfWidth, -.4, -HalfLength>, <HalfWidth, 0, HalfLength> texture { Foil } }
    #local Pitch = 2 * (HalfLength - .4) / Rows;
    #for (Row, 0, Rows - 1) #for (Side, -1, 1, 2)
      box {
        <Side * .2, 0, .2>, <Side * (HalfWidth - .6), .1, Pitch - .2>
        translate z * (Row * Pitch - HalfLength + .4)
        Enamel(rgb <.01, .06, .3> + <0, .1, .2> * (1 - Row / Rows))
      }
    #end #end
  }
#end

// Small machinery strewn over a level rectangle. Size is <half width, 0, half length>, here and below.
#macro Greebles(At, Size, Count)
  #for (Item, 1, Count)
    #local Spot = At + Size * <Between(-1, 1), 0, Between(-1, 1)>;
    #local Bulk = <Between(1.2, 3.4), Between(1.6, 4.4), Between(1.6, 5)>;
    #switch (mod(Item, 7))
      #case (0) cylinder { Spot, Spot + y * 3, 2.2 texture { Foil } } #break
      #case (1) cylinder { Spot + <0, 2, -7>, Spot + <0, 2, 7>, .9 texture { Steel } } #break
      #case (2) Vent(Spot + y * 3, 2.4, 3, 3) #break
      #else object { Slab(Spot, Bulk, .6, .5) Enamel(Pewter * Between(.4, 1.5)) }
    #end
  #end
#end

// Body, with the shafts of Holes shot out of it, over a floor of bare ribs and embers.
#macro BurntOut(Body, Holes, Size)
  #local Hulk = union {
    object { Body clipped_by { object { Holes inverse } } }
    object { Slab(-y * 2, Size + y, .3, Size.x * .4) texture { Black } }
    #for (Rib, -.75, .75, .25)
      cylinder { -x * Size.x * Between(.3, .9), x * Size.x * Between(.3, .9), .7 rotate y * Between(-14, 14)
                 translate z * Rib * Size.z texture { Steel } }
    #end
    Scrap(y * 3, Size * .6, 8, 5)
  }
  Smouldering(Hulk, <0, 0, 0>, Size * .8, 22)
#end
