// Battle damage to the Condor's hull. DAMAGE is 0 (none), 1 (holed) or 2 (breaking up).
#include "functions.inc"

// Holes in the skin, as <x, z, half width, half length>, clear of the sockets. The lighter damage uses the first few.
#declare Wounds = array[14] {
  <-68, -25, 12, 12>, <160, -34, 8, 9>, <14, -48, 10, 13>, <-44, 24, 10, 15>, <66, 23, 8, 6>, <-28, -84, 8, 5>,
  <68, -26, 14, 17>, <-14, 27, 9, 10>, <46, -12, 10, 19>, <-9, -66, 9, 11>, <9, 76, 7, 9>, <-124, -38, 9, 9>,
  <-70, 24, 9, 8>, <-27, -30, 9, 15>
};
#declare WoundCount = (DAMAGE = 2 ? 14 : 6);

// The wing tips and the half tailplane that the worst damage tears away.
#declare TornOff = union {
  Gash(<186, 0, -46>, <38, 0, 64>)
  Gash(<-188, 0, -48>, <38, 0, 70>)
  Gash(<60, 0, -98>, <28, 0, 28>)
}

#if (DAMAGE)
  #declare Holes = union {
    #for (I, 0, WoundCount - 1) Gash(<Wounds[I].x, 0, Wounds[I].y>, <Wounds[I].z, 0, Wounds[I].t>) #end
    #if (DAMAGE = 2) object { TornOff } #end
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
    max(DAMAGE * .12, min(1, 1.55 - .72 * Remoteness(x, y, z) + .8 * f_noise3d(x / 3, 0, z / 14)))
  }
  #declare Cracks = function {
    max(0, min(1, 2.1 - Remoteness(x, y, z) * .9 - Crazing(x, 0, z) * 15 - f_noise3d(x / 7, 5, z / 7) * .6))
  }
  // Below .5 on a rib or a spar. Where the wings are torn off the ribs end first, and the spars snap at uneven lengths.
  #declare Overhang = function(x, z) { select(z + 62, x - 42, abs(x) - 153) }
  #declare Framing = function(x, z) {
    min(mod(abs(x), 4.6) / 2.4 + (DAMAGE = 2) * max(0, Overhang(x, z) - 5),
        mod(abs(z), 8) / 3.2 + (DAMAGE = 2) * max(0, Overhang(x, z) - 8 - mod(floor(abs(z) / 8) * 7, 11)))
  }
  #declare Fire = pigment {
    wrinkles scale 7
    color_map { [.44 rgb .003] [.58 rgb <.16, .006, 0>] [.72 rgb <.9, .12, .005>] [.9 rgb <1, .5, .06>] }
  }
#end

// Paintwork, sooty and cracked near the wounds.
#macro Weathered(Colour)
  #if (DAMAGE)
    #local Paintwork = Painted(Colour, Satin);
    #local Cracked = Glow(rgb <.9, .09, .004>);
    texture {
      function { Cracks(x, y, z) }
      texture_map {
        [0 function { Soot(x, y, z) }
           texture_map { [0 Paintwork] [1 pigment { rgb <.014, .012, .012> } finish { Matte }] }]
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
      clipped_by { Holes }
      texture {
        function { min(1, Framing(x + 2 * f_noise3d(x / 9, 0, z / 9), z + 3 * f_noise3d(x / 12, 4, z / 9))) }
        texture_map { [.5 pigment { Rgb(92, 82, 76) } finish { Matte }] [.5 pigment { rgbt 1 }] }
      }
    }
    object {
      Flat
      scale <1, .35, 1>
      clipped_by { Holes }
      #if (DAMAGE = 2) clipped_by { object { TornOff inverse } } #end
      Glow(Fire)
    }
    translate y * Level
  }
#end
