// Battle damage for the large machines. A model that includes this declares DAMAGE: 0, 1 or 2.

#declare Blaze = pigment {
  wrinkles scale 5 color_map { [.36 rgb .004] [.52 rgb <.3, .012, 0>] [.66 rgb <1, .16, .005>] [.85 rgb <1, .6, .08>] }
}

// Paintwork that blackens as the damage mounts.
#macro Sooty(Colour)
  Livery(Colour)
  #if (DAMAGE & !WRECKED)
    texture {
      pigment {
        bozo turbulence .6 scale <11, 30, 17>
        color_map { [.62 - .2 * DAMAGE rgbt <.012, .01, .01, 1>] [.92 - .2 * DAMAGE rgbt <.012, .01, .01, .06>] }
      }
    }
  #end
#end

// Body, torn open at each <x, radius, z> of Wounds. The lighter damage uses the first half of them.
#macro Scarred(Body, Wounds)
  union {
    object { Body }
    #for (Wound, 0, dimension_size(Wounds, 1) * DAMAGE / 2 - 1)
      #local Reach = Wounds[Wound].y;
      #local Spot = trace(Body, Wounds[Wound] + y * 90, -y);
      union {
        object { Gash(<0, 0, 0>, <1.3, 0, 1.5> * Reach) scale <1, .008, 1> texture { Black } }
        object { Gash(<0, 0, 0>, <.9, 0, 1.1> * Reach) scale <1, .012, 1> Glow(Blaze) }
        #for (Rib, -1, 1)
          cylinder { -x * Reach, x * Reach, .55 rotate y * Between(-14, 14) translate <0, 1, Rib * Reach * .55> }
        #end
        Scrap(y * 1.4, <1.1, 0, 1.3> * Reach, 8, Reach * .6)
        texture { Gunmetal }
        translate Spot
      }
    #end
  }
#end
