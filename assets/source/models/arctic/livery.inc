// The arctic force's colours, and the fittings that its machines share. A model declares WRECKED, 0 or 1.
#include "ground/wreckage.inc"

#declare Charcoal = Rgb(80, 85, 98);
#declare Ash = Rgb(128, 134, 144);
#declare Crimson = Rgb(206, 22, 20);
#declare Bone = Rgb(226, 222, 208);
#declare Amber = rgb <1, .42, .03>;
#declare Ice = rgb <.2, .85, 1>;

// A flat plate of armour with a bevelled edge, over an outline of <x, z> that is roughly convex.
#macro Plate(Outline, Bottom, Top, Bevel)
  #local Count = dimension_size(Outline, 1);
  #local Middle = <0, 0, 0>;
  #local Foot = array[Count];
  #local Crown = array[Count];
  #for (I, 0, Count - 1)
    #local Foot[I] = <Outline[I].u, 0, Outline[I].v>;
    #local Middle = Middle + Foot[I] / Count;
  #end
  #for (I, 0, Count - 1)
    #local Inward = Middle - Foot[I];
    #local Crown[I] = Foot[I] + vnormalize(Inward) * min(Bevel, vlength(Inward) * .9) + y * Top;
  #end
  mesh {
    #for (I, 0, Count - 1)
      #local J = mod(I + 1, Count);
      triangle { Foot[I] + y * Bottom, Foot[J] + y * Bottom, Crown[I] }
      triangle { Crown[J], Foot[J] + y * Bottom, Crown[I] }
      triangle { Crown[I], Crown[J], Middle + y * (Top + Bevel * .25) }
    #end
  }
#end

// A narrowed eye, slanted outwards by Slant degrees.
#macro Glare(At, Length, Slant)
  sphere { 0, 1 scale <.36, .4, 1> * Length rotate -y * Slant translate At Lamp(Amber) }
#end

#macro Fang(Root, Tip, Radius) cone { Root, Radius, Tip, 0 Enamel(Bone) } #end

// A caterpillar track along z. Travel, from 0 to 1, moves it on by one cleat.
#macro Caterpillar(At, Size, Pitch, Travel)
  union {
    box { Size * <-1, 0, -1>, Size - y * Pitch * .3 texture { Black } }
    #for (Along, Pitch * Travel - Size.z, Size.z, Pitch)
      cylinder {
        -x * Size.x, x * Size.x, Pitch * .3
        translate <0, Size.y * (1 - .5 * pow(abs(Along) / Size.z, 8)), Along>
      }
    #end
    Plain(Rgb(104, 102, 104), Satin)
    translate At
  }
#end

// A lattice beam that lies level, zigzagged across its top.
#macro Truss(From, To, Half, Bays)
  #local Along = (To - From) / Bays;
  #local Across = vnormalize(vcross(Along, y)) * Half;
  union {
    cylinder { From + Across, To + Across, Half * .24 }
    cylinder { From - Across, To - Across, Half * .24 }
    #for (Bay, 0, Bays - 1)
      #local Side = Across * (mod(Bay, 2) * 2 - 1);
      cylinder { From + Along * Bay + Side, From + Along * (Bay + 1) - Side, Half * .16 }
    #end
  }
#end

// Paintwork that is scorched in patches and split by glowing cracks. Severity runs from 0 to 1.
#macro Scorched(Colour, Severity)
  #if (WRECKED | Severity = 0)
    Livery(Colour)
  #else
    #local Paintwork = Painted(Colour, Satin);
    #local Fire = Glow(rgb <1, .14, .005>);
    #local Split = texture { crackle turbulence .35 scale 7 texture_map { [.04 Fire] [.12 Charred] } };
    texture {
      // Scaling the texture itself would stretch the paint and the cracks too.
      pigment_pattern { bozo turbulence .45 scale <19, 200, 27> translate 7 color_map { [0 rgb 0] [1 rgb 1] } }
      texture_map { [.7 - Severity * .32 Paintwork] [.8 - Severity * .32 Charred] [.88 - Severity * .32 Split] }
    }
  #end
#end

// What is left of Body once a hole has been blown in it. Reach is <half width, height, half length> of the hole.
#macro Gutted(Body, At, Reach)
  #local Remains = union {
    object { Body }
    // A black cap reads as a hole from above, and is far cheaper to trace than a real one.
    object { Gash(At, Reach) translate y * 60 scale <1, Reach.y / 120, 1> texture { Black } }
    Scrap(At + y * Reach.y, Reach, 9, 2 + Reach.x * .25)
    Scrap(At + y * Reach.y, Reach * .45, 4, 2 + Reach.x * .3)
  }
  Smouldering(Remains, At, Reach.x, 6 + Reach.x * .7)
#end
