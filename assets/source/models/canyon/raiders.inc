// What the desert raiders share: steel blue and white, with yellow on whatever can be shot off.
// A model declares DAMAGE: 0 is whole, 1 is scorched and holed, and 2 is burnt out.
#declare WRECKED = (DAMAGE = 2);
#include "air/airframe.inc"
#include "ground/wreckage.inc"

#declare Blue = Rgb(46, 92, 158);
#declare Navy = Rgb(46, 56, 78);
#declare White = Rgb(206, 214, 220);
#declare Yellow = Rgb(250, 184, 20);
#declare Red = Rgb(214, 44, 20);
#declare Rubber = Plain(Rgb(44, 42, 44), Matte)

// Large machines are built of plates that have faded unevenly, and sand has scoured them.
#macro Plating(Colour)
  #local Plates = pigment { cells color_map { [0 color Colour * .5] [.5 color Colour * .8] [1 color Colour] } }
  pigment {
    pigment_pattern { wrinkles scale <5, 9, 16> }
    pigment_map { [.55 Plates scale <9, 60, 13>] [1 Rgb(112, 88, 64)] }
  }
#end

// Paintwork, with more soot on it the worse the damage.
#macro Armour(Colour)
  #if (DAMAGE)
    #local Faded = Plating(Colour * (WRECKED ? .6 : 1))
    #local Paintwork = Painted(Faded, Satin);
    texture {
      pigment_pattern { bozo turbulence .55 omega .62 scale <13, 30, 26> }
      texture_map { [(WRECKED ? .12 : .42) Paintwork] [(WRECKED ? .5 : .7) Charred] }
    }
  #elseif (CELL_HEIGHT > 100)
    #local Faded = Plating(Colour)
    Painted(Faded, Satin)
  #else
    Painted(Colour, Bright)
  #end
#end

// Shell with Holes torn in it once it is damaged. A clipped union is too slow to test for shadows.
#macro Breached(Shell, Holes)
  object { Shell #if (DAMAGE) clipped_by { object { Holes inverse } } no_shadow no_reflection #end }
#end

// A row of pumps, lockers and pipes, from From to To.
#macro Machinery(From, To, Count)
  #local Fitting = seed(Count);
  union {
    cylinder { From + y, To + y, .9 }
    #for (I, 0, Count - 1)
      #local At = From + (To - From) * (I + .5) / Count;
      #switch (mod(I, 3))
        #case (0) box { -<2.6, 0, 3.4>, <2.6, 2 + rand(Fitting) * 3, 3.4> translate At texture { Gunmetal } } #break
        #case (1) cylinder { At + <0, 2, -3>, At + <0, 2, 3>, 1.4 + rand(Fitting) } #break
        #else Vent(At + y * 2.4, 2.2, 3, 3)
      #end
    #end
    texture { Steel }
  }
#end

// The fire and the frames that a breach lays bare. Size is <half width, height, half length>.
#macro Furnace(At, Size)
  union {
    box {
      Size * <-1, 0, -1>, Size
      Glow(pigment {
        wrinkles scale 8
        color_map { [.4 + WRECKED * .1 rgb .004] [.62 rgb <.2, .012, 0>] [.82 rgb <1, .24, .02>] }
      })
    }
    #for (Frame, 3 - Size.z, Size.z, 7) box { <-Size.x, 0, Frame>, <Size.x, Size.y + 1.5, Frame + 1.4> } #end
    texture { Charred }
    translate At
  }
#end

// A lattice boom, triangular in section.
#macro Truss(From, To, Half, Bays)
  #local Bay = (To - From) / Bays;
  #local Across = vnormalize(vcross(Bay, y)) * Half;
  union {
    cylinder { From + y * Half, To + y * Half, Half * .22 }
    #for (Side, -1, 1, 2)
      cylinder { From + Across * Side, To + Across * Side, Half * .22 }
      #for (I, 0, Bays - 1) #for (End, 0, 1)
        cylinder { From + Bay * (I + End) + Across * Side, From + Bay * (I + .5) + y * Half, Half * .13 }
      #end #end
    #end
  }
#end

// A cooling fan, sunk in a steel ring.
#macro Fan(At, Radius)
  union {
    cylinder { -y * 3, y * .2, Radius texture { Black } }
    torus { Radius, Radius * .12 }
    sphere { 0, Radius * .26 }
    Around(box { <-.14, 0, .2>, <.14, .03, .9> rotate z * 25 scale Radius translate y * .7 }, 9, 0)
    texture { Steel }
    translate At
  }
#end

#macro Tyre(At, Radius, HalfWidth)
  union {
    cylinder { -x * HalfWidth, x * HalfWidth, Radius * .92 }
    #for (Tread, 0, 330, 30)
      box { <-HalfWidth, 0, -.12 * Radius>, <HalfWidth, Radius, .12 * Radius> rotate x * Tread }
    #end
    texture { Rubber }
    translate At
  }
#end

// The burnt ring that shows when the gun drawn over it is gone.
#macro Socket(At, Radius)
  union {
    cylinder { -y * 6, y * .2, Radius texture { Black } }
    torus { Radius * .92, Radius * .13 }
    Scrap(y, <.55, 0, .55> * Radius, 7, Radius * .45)
    texture { Charred }
    translate At
  }
#end
