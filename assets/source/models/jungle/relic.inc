// The style of the jungle's ancient machines: gold, pale stone, turquoise and obsidian, with amber eyes.
// A model that includes this declares WRECKED, 0 or 1.
#include "ground/wreckage.inc"

#macro Share(From, To, Value) min(max((Value - From) / (To - From), 0), 1) #end
#macro Mix(From, To, Amount) (From + (To - From) * Amount) #end

// Runs from 0 to 1 over an animation that plays once; a single frame shows its end.
#declare Unfolded = (FRAMES = 1 ? 1 : FRAME / max(FRAMES - 1, 1));

// Tarnished metal, engraved with a maze of straight lines.
#macro Gilding(Colour)
  texture {
    pigment {
      crackle metric 1 scale <8, 40, 8> rotate y * 45
      pigment_map {
        [.03 rgb Colour * <.26, .18, .2>]
        [.09 wrinkles scale 5 color_map { [.3 rgb Colour] [.8 rgb Colour * <.5, .42, .4>] }]
      }
    }
    finish { diffuse .9 brilliance 2.7 specular .9 roughness .02 metallic .75 }
  }
#end

#macro Mosaic(Colour)
  texture {
    pigment { cells scale 1.7 rotate y * 45 color_map { [0 rgb Colour * .45] [1 rgb Colour * 1.1] } }
    finish { Gloss brilliance 3 reflection 0 }
  }
#end

#macro Weatherworn(Colour, Damp)
  texture {
    pigment {
      granite scale 34
      color_map { [.1 rgb Colour] [.52 - Damp rgb Colour * .6] [.68 - Damp rgb <.07, .14, .03>] }
    }
    normal { granite .12 scale 6 }
    finish { Matte brilliance 1.9 }
  }
#end

#declare Gold = Gilding(<.92, .5, .06>)
#declare Bronze = Gilding(<.42, .17, .035>)
#declare Turquoise = Mosaic(<.005, .46, .46>)
#declare Lapis = Mosaic(<.01, .12, .42>)
#declare Coral = Mosaic(<.7, .05, .008>)
#declare Ivory = texture {
  pigment { granite scale 16 color_map { [.2 rgb <.84, .76, .58>] [.8 rgb <.44, .35, .22>] } }
  finish { Satin brilliance 2.8 }
}
#declare Limestone = Weatherworn(<.7, .6, .4>, 0)
#declare Obsidian = texture { pigment { rgb <.014, .018, .026> } finish { diffuse .8 specular .6 roughness .012 } }
#declare Amber = Glow(rgb <1, .24, .004>)
#declare WhiteHeat = Glow(rgb <1, .85, .3>)

#if (WRECKED)
  #declare Gold = Gilding(<.17, .105, .04>)
  #declare Bronze = texture { Charred }
  #declare Turquoise = Mosaic(<.02, .075, .075>)
  #declare Lapis = texture { Charred }
  #declare Coral = texture { Charred }
  #declare Ivory = Plain(rgb <.13, .12, .1>, Matte)
  #declare Limestone = Weatherworn(<.14, .12, .085>, -.15)
  #declare Amber = texture { Black }
  #declare WhiteHeat = texture { Black }
#end

#macro Oval(At, Size, Material) sphere { 0, 1 scale Size translate At texture { Material } } #end
#macro Hoop(At, Radius, Thickness, Material) torus { Radius, Thickness translate At texture { Material } } #end
#macro Stone(Base, Size, Material)
  object { Slab(Base, Size, min(Size.x, Size.z, 5) * .3, min(Size.x, Size.z, 8) * .25) texture { Material } }
#end

// A cabochon in a gold setting.
#macro Jewel(At, Radius, Material)
  Oval(At, <Radius, Radius * .7, Radius>, Material)
  Hoop(At, Radius, Radius * .27, Gold)
#end

// A burning eye with a slit pupil.
#macro Ember(At, Radius)
  Hoop(At, Radius * 1.25, Radius * .3, Obsidian)
  Oval(At, <1, .6, 1> * Radius, Amber)
  Oval(At + y * Radius * .3, <.6, .4, .66> * Radius, WhiteHeat)
  Oval(At + y * Radius * .6, <.17, .2, .8> * Radius, Black)
#end

// A ridged blade of length 1 along z, widest two thirds of the way out.
#declare Blade = mesh {
  #for (Side, -1, 1, 2)
    triangle { 0, <Side * .55, 0, .05>, <0, 1, .68> }
    triangle { <Side * .55, 0, .05>, <Side, 0, .7>, <0, 1, .68> }
    triangle { <Side, 0, .7>, z, <0, 1, .68> }
  #end
}

// A feather from At, turned Heading degrees from forward: a blade of Rim with a smaller one of Vane let into it.
#macro Plume(At, Heading, Length, Width, Rim, Vane)
  union {
    object { Blade scale <Width, Width * .42, Length> texture { Rim } }
    object { Blade scale <Width * .6, Width * .36, Length * .72> translate <0, Width * .17, Length * .17>
      texture { Vane } }
    rotate z * 7 rotate y * Heading translate At
  }
#end

#macro Spike(From, To, Radius, Material) cone { From, Radius, To, Radius * .06 texture { Material } } #end

// A jointed limb: a gilded sleeve on a dark rod, with a banded cuff.
#macro Limb(From, To, Radius)
  sphere { From, Radius * 1.05 texture { Obsidian } }
  cylinder { From, To, Radius * .6 texture { Obsidian } }
  cone { Mix(From, To, .14), Radius * 1.15, Mix(From, To, .84), Radius * .82 texture { Gold } }
  cone { Mix(From, To, .3), Radius * 1.2, Mix(From, To, .5), Radius * 1.1 texture { Turquoise } }
  #if (Radius > 4)
    #for (Band, .26, .8, .26)
      cylinder { Mix(From, To, Band), Mix(From, To, Band + .04), Radius * (1.4 - Band * .4) texture { Obsidian } }
    #end
    #local Course = To - From;
    Plume(Mix(From, To, .2) + y * Radius * 1.2, degrees(atan2(Course.x, Course.z)), vlength(Course) * .7, Radius * .5,
          Gold, Obsidian)
  #end
#end

// A slanted eye in a dark socket, for the right of a face that looks forward.
#macro Glare(At, Size, Material)
  union {
    Oval(0, <1.35, .5, .78> * Size, Obsidian)
    Oval(y * Size * .25, <1, .5, .46> * Size, Material)
    rotate y * 32 translate At
  }
#end

// A feathered serpent's head, about 36 long, with its jaws open.
#macro SerpentHead(Hide)
  union {
    #for (Quill, -4, 4)
      #local Vane = texture { #if (mod(Quill, 2)) Coral #else Turquoise #end }
      Plume(<0, 2 - abs(Quill) * .4, -1>, 180 + Quill * 24, 22 - abs(Quill), 4.2, Gold, Vane)
    #end
    object {
      Loft(array[5] { <-9, 3, 2, 3>, <-4, 9, 5, 3>, <3, 8.6, 5, 3>, <11, 5.6, 3.6, 3>, <16, 4, 2, 3> }, .8)
      texture { Hide }
    }
    Oval(<0, 0, 13>, <4.4, 2, 7>, Obsidian)
    Oval(<0, 1, 17>, <2, 1.6, 2.6>, Amber)
    Plume(<0, 7.4, 12>, 180, 20, 2.6, Gold, Turquoise)
    Both(union {
      Glare(<4.8, 7.2, 3.4>, 3.1, Amber)
      Spike(<2.4, 8.6, 3>, <11, 10, -7>, 1.8, Gold)
      Spike(<4, 2, 13>, <4.8, 1, 23>, 1.7, Ivory)
      Spike(<6, 1, 8>, <9.4, 1, 15>, 1.5, Ivory)
      Oval(<2, 5.4, 13.4>, <.9, .8, 1.4>, Obsidian)
    })
  }
#end
