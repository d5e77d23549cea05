// Materials and small parts that the stations share, and the buildings on the peaks.
// They draw on the stream Luck, which structures.py seeds afresh for each landmark so that chunks agree.

// Plates of slightly different shades, at two sizes.
#macro Plated(Tint)
  texture {
    pigment {
      average
      pigment_map {
        #for (Size, 4, 11, 7)
          [1 cells scale <Size, 40, Size * 1.4> translate 0.37
             color_map { [0 srgb Tint * 0.78 / 255] [1 srgb Tint * 1.14 / 255] }]
        #end
      }
    }
    finish { brilliance 1.5 specular 0.16 roughness 0.04 }
  }
#end

#macro Shining(Tint) texture { pigment { srgb Tint / 255 } finish { emission LIT diffuse 0 } } #end

#declare Hull = Plated(<116, 126, 138>)
#declare Decking = Plated(<64, 76, 96>)
#declare Frame = Plated(<44, 50, 62>)
#declare Foil = texture {
  pigment { srgb <136, 104, 48> / 255 } normal { wrinkles 0.6 scale 3 } finish { specular 0.25 roughness 0.05 metallic }
}
#declare Strip = Shining(<44, 140, 160>)
#declare Cabin = Shining(<170, 124, 56>)

// The two great stations are pale, to stand out from space. A macro's own Hull hides the usual one from all it calls.
#declare PaleHull = Plated(<144, 153, 164>)
#declare PaleDecking = Plated(<72, 98, 134>)
#declare BrightStrip = Shining(<60, 196, 220>)

#macro Radial(Part, Count, Start)
  #local Original = object { Part }
  union { #for (Copy, 0, Count - 1) object { Original rotate y * (Start + Copy * 360 / Count) } #end }
#end

// Housings, tanks and pipes strewn over a rectangle, given as a Block is.
#macro Machinery(Base, Size, Count)
  #for (Item, 1, Count)
    #local Spot = Base + Jitter(Luck) * Size * <1, 0, 1>;
    #local Bulk = <2.8, 3, 3.6> + Jitter(Luck) * <1.5, 1.8, 2.2>;
    #switch (mod(Item, 5))
      #case (0) cylinder { Spot - z * Bulk.z, Spot + z * Bulk.z, 2.2 translate y texture { Foil } } #break
      #case (1) Block(Spot, Bulk * <0.5, 0.5, 1.4>, Frame) #break
      #case (2) Tapered(Spot, Bulk, 0.6, Decking) #break
      #else Tapered(Spot, Bulk, 0.7, Hull)
    #end
  #end
#end

// A pressurised drum along z, with a row of lit ports.
#macro Module(Radius, HalfLength, Material)
  union {
    cylinder { -z * HalfLength, z * HalfLength, Radius texture { Material } }
    #for (End, -1, 1, 2) sphere { 0, Radius scale <1, 1, 0.55> translate z * End * HalfLength texture { Hull } } #end
    #for (Rib, -1, 1, 2 / 3) torus { Radius, 0.7 rotate x * 90 translate z * Rib * HalfLength texture { Frame } } #end
    Block(y * (Radius - 0.4), <0.5, 0.6, HalfLength * 0.25>, Cabin)
  }
#end

// An eight-sided mounting, for a gun or a fuel sphere that the level puts there.
#macro GunPad()
  union {
    Radial(Block(<0, -6, 12>, <9.9, 5.4, 12>, Frame), 8, 0)
    Column(-y, 21, 1, Decking)
    torus { 17, 0.6 texture { Frame } }
    Radial(Block(<0, -2, 22.4>, <6, 2.6, 1.5>, Hull), 4, 0)
    Radial(Block(<0, -2, 22.4>, <5, 2, 1>, Foil), 4, 45)
  }
#end

#macro Dish(Radius)
  union {
    Column(<0, 0, 0>, Radius * 0.3, Radius * 0.7, Frame)
    union {
      sphere { y * Radius * 1.5, Radius * 1.5 clipped_by { box { -Radius * 2, <2, 0.38, 2> * Radius } } }
      Radial(cylinder { <0, 0.36, 0.95> * Radius, y * Radius, 0.35 texture { Frame } }, 3, 0)
      texture { Hull }
      rotate <18, 0, -14> translate y * Radius * 0.7
    }
  }
#end

#macro Observatory()
  union {
    Column(-y * 9, 40, 9, Decking)
    torus { 40, 1.2 texture { Hull } }
    Radial(Tapered(<0, -10, 41>, <2.4, 11, 4>, 0.8, Frame), 12, 0)
    union {
      Column(<0, 0, 0>, 22, 8, Frame)
      sphere { y * 8, 20 Plated(<176, 178, 178>) }
      #for (Rib, 0, 150, 30) torus { 19.9, 0.4 rotate <90, Rib + 15, 0> translate y * 8 texture { Decking } } #end
      cylinder { -x * 3.4, x * 3.4, 20.5 translate y * 8 texture { Black } }
      cylinder { y * 8, <0, 30, 11>, 3 texture { Foil } }
      rotate y * 50 translate <-8, 0, 6>
    }
    object { Dish(11) translate <23, 0, -8> }
    Machinery(<0, 0, -27>, <15, 0, 4>, 12)
  }
#end
