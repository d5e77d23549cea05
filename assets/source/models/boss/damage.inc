// Battle damage to the Condor's hull. DAMAGE is 0 (none), 1 (holed) or 2 (breaking up).
#include "functions.inc"

// Holes in the skin, as <x, z, half width, half length>, clear of the sockets. The lighter damage uses the first few.
#declare Wounds = array[14] {
  <-67, -24, 10, 10>, <160, -34, 7, 8>, <13, -46, 8, 12>, <-45, 16, 7, 13>, <66, 23, 8, 6>, <-28, -84, 8, 5>,
  <68, -26, 14, 17>, <-14, 27, 9, 10>, <46, -12, 10, 19>, <-9, -66, 9, 11>, <9, 76, 7, 9>, <-124, -38, 9, 9>,
  <-70, 24, 9, 8>, <-27, -30, 9, 15>
};
#declare WoundCount = (DAMAGE = 2 ? 14 : 6);

// The pieces that the worst damage tears away, cut Margin further in.
#macro TornOff(Margin)
  union {
    Gash(<184, 0, -44>, <30 + Margin, 0, 46>)
    Gash(<-186, 0, -42>, <28 + Margin, 0, 50>)
    Gash(<60, 0, -98>, <20 + Margin, 0, 28>)
    Gash(<-40, 0, 66>, <6 + Margin / 2, 0, 10>)
  }
#end

#if (DAMAGE)
  #declare Holes = union {
    #for (I, 0, WoundCount - 1) Gash(<Wounds[I].x, 0, Wounds[I].y>, <Wounds[I].z, 0, Wounds[I].t>) #end
    #if (DAMAGE = 2) TornOff(9) #end
  }

  // 1 at the edge of the nearest wound, and more further off. The slipstream drags soot towards the tail.
  #declare Remoteness = function {
    min(9 #for (I, 0, WoundCount - 1)
      #local WoundX = Wounds[I].x;
      #local WoundZ = Wounds[I].y;
      #local Across = Wounds[I].z;
      #local Along = Wounds[I].t;
      , f_r((x - WoundX) / Across, 0, (z - WoundZ) / Along * select(z - WoundZ, .55, 1))
    #end
    #if (DAMAGE = 2) , 1 + max(0, 152 - abs(x)) / 12, f_r((x - 60) / 26, 0, (z + 98) / 26) #end)
  }
  #declare Crazing = function { pattern { crackle turbulence .3 scale 11 } }
  #declare Soot = function {
    max(DAMAGE * .2, min(1, 1.15 + DAMAGE * .12 - .5 * Remoteness(x, y, z) + .8 * f_noise3d(x / 4, 0, z / 13)))
  }
  #declare Cracks = function {
    max(0, min(1, 2.2 - Remoteness(x, y, z) * .95 - Crazing(x, 0, z) * 17))
  }
  #declare Fire = pigment {
    wrinkles scale 7
    color_map { [.42 rgb .004] [.54 rgb <.25, .012, 0>] [.66 rgb <1, .2, .01>] [.8 rgb <1, .65, .12>] }
  }
#end

// Paintwork, sooty and cracked near the wounds.
#macro Weathered(Colour)
  #if (DAMAGE)
    #local Paintwork = Painted(Colour, Satin)
    #local Cracked = Glow(rgb <1, .2, .015>)
    texture {
      function { Cracks(x, y, z) }
      texture_map {
        [0 function { Soot(x, y, z) } texture_map { [0 Paintwork] [.85 Charred] }]
        [1 Cracked]
      }
    }
  #else
    Painted(Colour, Satin)
  #end
#end

// Part, less what has been shot away.
#macro Holed(Part)
  object { Part #if (DAMAGE) clipped_by { object { Holes inverse } } #end }
#end

// The frames and the fire that show through holes in Shell, whose middle lies at height Level.
#macro Innards(Shell, Level)
  #local Flat = object { Shell translate -y * Level }
  union {
    object {
      Flat
      scale <1, .8, 1>
      #if (DAMAGE = 2) clipped_by { object { TornOff(-2) inverse } } #end
      texture {
        function { min(mod(abs(x), 5) / 3, mod(abs(z), 8) / 3.2, 1) }
        texture_map { [.5 pigment { Rgb(104, 96, 92) } finish { Matte }] [.5 pigment { rgbt 1 }] }
      }
    }
    object {
      Flat
      scale <.99, .35, .99>
      #if (DAMAGE = 2) clipped_by { object { TornOff(12) inverse } } #end
      Glow(Fire)
    }
    translate y * Level
  }
#end
