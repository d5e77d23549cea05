// What the fortress's guard is made of: bone and crimson plates edged in gold, over black machinery.
// A model declares WRECKED, 0 or 1, and DAMAGE, the share of its plates that have been shot away.
#include "air/airframe.inc"
#include "ground/wreckage.inc"

#declare Bone = Rgb(210, 202, 184);
#declare Blood = Rgb(156, 8, 16);
#declare Night = Rgb(58, 58, 72);
#declare Ember = rgb <1, .2, .008>;
#declare Ice = rgb <.02, .55, .9>;
#if (WRECKED)
  #declare Gold = texture { Steel }
#else
  #declare Gold = Plain(Rgb(214, 146, 44), finish { Polished diffuse .6 })
#end

#declare Blaze = pigment {
  wrinkles scale 9
  color_map { [.38 rgb <.02, .002, 0>] [.52 rgb <.4, .02, 0>] [.66 rgb <1, .16, .005>] [.85 rgb <1, .6, .08>] }
}

// Paintwork, with patches of soot and glowing cracks once it is damaged.
#macro Lacquer(Colour)
  #local Panels = pigment { cells scale <6, 99, 9> translate y * 50 color_map { [0 Colour * .74] [.6 Colour] } }
  #if (DAMAGE & !WRECKED)
    #local Clean = Painted(Panels, Bright);
    #local Soot = Plain(rgb <.02, .016, .015>, Matte);
    #local Hot = Glow(rgb <1, .13, .005>);
    #local Cracked = texture { crackle turbulence .3 scale 10 texture_map { [.03 Hot] [.08 Soot] } };
    texture {
      pigment_pattern { bozo turbulence .6 scale <17, 60, 24> color_map { [0 rgb 0] [1 rgb 1] } }
      texture_map { [.6 - DAMAGE * .35 Clean] [.76 - DAMAGE * .35 Soot] [.8 - DAMAGE * .35 Cracked] }
    }
  #elseif (WRECKED)
    texture { Charred }
  #else
    Painted(Panels, Bright)
  #end
#end

// The corners of an outline of <x, z> points, moved inwards and lifted to a height.
#macro Inset(Outline, Distance, Height)
  #local Count = dimension_size(Outline, 1);
  #local Area = 0;
  #for (I, 0, Count - 1)
    #local Next = Outline[mod(I + 1, Count)];
    #local Area = Area + Outline[I].x * Next.y - Next.x * Outline[I].y;
  #end
  #local Moved = array[Count];
  #for (I, 0, Count - 1)
    #local Before = vnormalize(Outline[I] - Outline[mod(I + Count - 1, Count)]);
    #local After = vnormalize(Outline[mod(I + 1, Count)] - Outline[I]);
    #local Mitre = (Before + After) / max(1 + vdot(Before, After), .3) * Distance * select(Area, -1, 1);
    #local Moved[I] = <Outline[I].x - Mitre.y, Height, Outline[I].y + Mitre.x>;
  #end
  Moved
#end

#macro Centroid(Points)
  #local Sum = <0, 0, 0>;
  #for (I, 0, dimension_size(Points, 1) - 1) #local Sum = Sum + Points[I]; #end
  (Sum / dimension_size(Points, 1))
#end

#macro Skirt(Lower, Upper)
  #local Count = dimension_size(Lower, 1);
  mesh {
    #for (I, 0, Count - 1)
      #local Next = mod(I + 1, Count);
      triangle { Lower[I], Lower[Next], Upper[Next] }
      triangle { Lower[I], Upper[Next], Upper[I] }
    #end
  }
#end

// A bevelled plate with a gold rim, Trim wide, and a low crown.
#macro Plate(Outline, Base, Trim, Colour)
  #local Foot = Inset(Outline, 0, Base - 5 * Trim);
  #local Rim = Inset(Outline, 0, Base);
  #local Verge = Inset(Outline, Trim * .8, Base + Trim * .6);
  #local Brow = Inset(Outline, Trim * 3, Base + Trim * 2.4);
  #local Crown = Centroid(Brow) + y * Trim * 1.8;
  union {
    object { Skirt(Foot, Rim) texture { Gunmetal } }
    object { Skirt(Rim, Verge) texture { Gold } }
    Skirt(Verge, Brow)
    Facets(Brow, Crown)
    // A large plate has a seam round its crown, and is bolted down.
    #if (Trim >= 1)
      #local Count = dimension_size(Outline, 1);
      #for (I, 0, Count - 1)
        #local Next = mod(I + 1, Count);
        cylinder { Brow[I], Brow[Next], .34 texture { Black } }
        cylinder { Brow[I], Verge[I], .28 texture { Black } }
        #local Bolts = ceil(vlength(Brow[Next] - Brow[I]) / 6);
        #for (Bolt, .5, Bolts)
          #local Along = Bolt / Bolts;
          sphere {
            ((Brow[I] + Verge[I]) * (1 - Along) + (Brow[Next] + Verge[Next]) * Along) / 2, .55 texture { Gunmetal }
          }
        #end
      #end
    #end
    Lacquer(Colour)
  }
#end

// A plate that battle may tear off, which leaves a burning frame.
#macro LoosePlate(Outline, Base, Trim, Colour)
  #if (rand(Chance) >= DAMAGE)
    Plate(Outline, Base, Trim, Colour)
  #else
    #local Rim = Inset(Outline, Trim * 2, Base - 1);
    #local Count = dimension_size(Outline, 1);
    #local Centre = Centroid(Rim);
    union {
      object { Facets(Rim, Centre) Glow(Blaze) }
      #for (I, 0, Count - 1)
        #local Next = Rim[mod(I + 1, Count)];
        cylinder { Rim[I], Next, Trim * 1.3 }
        #for (Rib, .2, .9, .3)
          #local Root = Rim[I] + (Next - Rim[I]) * Rib;
          cone { Root, Trim, Root + (Centre - Root) * (.3 + mod(I * 7 + Rib * 13, 5) / 7) + y, Trim * .5 }
        #end
      #end
      texture { Charred }
    }
  #end
#end

#macro Curve(From, Via, To, Part)
  (From * pow(1 - Part, 2) + Via * 2 * Part * (1 - Part) + To * Part * Part)
#end

// A curved blade with a gold edge, widest near its root. The points are <x, z>.
#macro Scythe(From, Via, To, HalfWidth, Base, Colour)
  #local Edge = array[13];
  #local Face = array[13];
  #for (I, 0, 12)
    #local At = Curve(From, Via, To, I / 12);
    #local Breadth = HalfWidth * min(.55 + I * .15, 1.01 - pow(I / 12, 2.6));
    #local Edge[I] = <At.x, At.y, Breadth + min(.3 + HalfWidth * .07, Breadth), Breadth * .3>;
    #local Face[I] = <At.x, At.y, Breadth * .94, Breadth * .62>;
  #end
  union {
    object { Blade(Edge) texture { Gold } }
    object { Blade(Face) translate y * .2 Lacquer(Colour) }
    // A large blade is jointed, and has a dark fuller along its root.
    #if (HalfWidth > 4.8)
      #for (I, 1, 7)
        #local Ridge = <Face[I].x, Face[I].t + .1, Face[I].y>;
        #local Behind = <Face[I - 1].x, Face[I - 1].t + .1, Face[I - 1].y>;
        #local Across = vnormalize(vcross(Ridge - Behind, y)) * Face[I - 1].z * .96;
        #if (I < 6) cone { Behind, HalfWidth * .17, Ridge, HalfWidth * .1 texture { Gunmetal } } #end
        #if (mod(I, 2))
          #for (Side, -1, 1, 2)
            cylinder { Ridge, Behind * <1, 0, 1> + Across * Side + y * .5, .32 texture { Black } }
          #end
        #end
      #end
    #end
    translate y * Base
  }
#end

// A ribbed hose through three points in space.
#macro Hose(From, Via, To, Radius)
  #local Ribs = ceil((vlength(Via - From) + vlength(To - Via)) / Radius);
  union { #for (I, 0, Ribs) sphere { Curve(From, Via, To, I / Ribs), Radius } #end texture { Steel } }
#end

// A lens in a gold setting.
#macro Jewel(At, Radius, Colour)
  union {
    cylinder { At - y * Radius, At, Radius * 1.4 texture { Gunmetal } }
    torus { Radius * 1.12, Radius * .17 translate At texture { Gold } }
    #if (!WRECKED) Eye(At, <1, .6, 1> * Radius, Colour) #end
  }
#end

// A row of glowing slits, centred on At.
#macro Gills(At, HalfWidth, Count, Colour)
  union {
    box { <-HalfWidth - 1, -4, -Count * 1.5 - .4>, <HalfWidth + 1, 0, Count * 1.5 + .4> texture { Gunmetal } }
    #for (I, 1, Count)
      box { <-HalfWidth, 0, -.55>, <HalfWidth, .2, .55> translate z * (I * 3 - Count * 1.5 - 1.5) Lamp(Colour) }
    #end
    translate At
  }
#end

// A black frame of the given outline, crowded with pipes and boxes, which shows between the plates.
#macro Chassis(Outline, Top, Fittings)
  #local Count = dimension_size(Outline, 1);
  #local Frame = prism { Top - 8, Top, Count + 1 #for (I, 0, Count) , Outline[mod(I, Count)] #end }
  #local Low = min_extent(Frame);
  #local High = max_extent(Frame);
  #local Dice = seed(Fittings);
  union {
    object { Frame texture { Gunmetal } }
    #for (I, 1, Fittings)
      #local At = Low + (High - Low) * <rand(Dice), 1, rand(Dice)>;
      #local Half = <1.5 + rand(Dice) * 3, 1 + rand(Dice) * 2, 3 + rand(Dice) * 6>;
      #if (inside(Frame, At + Half * <1, -1, 1>) & inside(Frame, At - Half))
        #switch (mod(I, 5))
          #case (0) Vent(At + y * 2, Half.x, Half.z, 4) #break
          #range (1, 2) cylinder { At - z * Half.z, At + z * Half.z, Half.y * .7 texture { Steel } } #break
          #else box { At - Half, At + Half Enamel(Night) }
        #end
      #end
    #end
  }
#end

// What is left of a round mounting.
#macro Stump(Radius)
  Smouldering(union {
    cylinder { 0, y * .5, Radius * .9 texture { Black } }
    difference {
      cone { 0, Radius, y * 4, Radius * .85 }
      Gash(0 * y, <.78, 0, .78> * Radius)
      Gash(<-.7, 0, .6> * Radius, <.4, 0, .4> * Radius)
      texture { Charred }
    }
    Hose(<-.6, 0, -.4> * Radius, y * 6, <.3, .1, .5> * Radius, Radius * .09)
    Scrap(y * 4, <.8, 0, .8> * Radius, 10, Radius * .36)
  }, 0 * y, Radius * .7, 16)
#end
