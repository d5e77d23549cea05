// The lines of a warship's hull, from HALF_BEAM and HALF_LENGTH. A hull and its wash must share them.

#declare HalfBeamAt = function(z) {
  HALF_BEAM * (1.004 - pow(max(0, z / HALF_LENGTH - .2) / .8, 2.7) - pow(max(0, -z / HALF_LENGTH - .4) / .6, 2.2) * .24
               - pow(max(0, -z / HALF_LENGTH - .93) / .07, 3) * .26)
}

// The hull's outline drawn in by Inset, as a wall from Bottom to Top with a flat lid.
#macro Planform(Bottom, Top, Inset)
  #local Steps = 90;
  mesh {
    #for (Step, 0, Steps - 1)
      #local Aft = -cos(pi * Step / Steps);
      #local Fore = -cos(pi * (Step + 1) / Steps);
      #local A = <max(HalfBeamAt(Aft * HALF_LENGTH) - Inset, 0), Top, Aft * (HALF_LENGTH - Inset)>;
      #local B = <max(HalfBeamAt(Fore * HALF_LENGTH) - Inset, 0), Top, Fore * (HALF_LENGTH - Inset)>;
      #local Drop = y * (Bottom - Top);
      #local Flip = <-1, 1, 1>;
      #if (A.x > 0)
        triangle { A, B, A * Flip }
        triangle { B, B * Flip + z * 1e-3, A * Flip }
        #for (Side, -1, 1, 2)
          triangle { A * <Side, 1, 1>, B * <Side, 1, 1>, B * <Side, 1, 1> + Drop }
          triangle { A * <Side, 1, 1>, A * <Side, 1, 1> + Drop, B * <Side, 1, 1> + Drop }
        #end
      #end
      #if (Step = 0) triangle { A, A * Flip, A + Drop } triangle { A * Flip, A + Drop, A * Flip + Drop } #end
    #end
  }
#end

// Stanchions and a rail along the starboard edge.
#macro GuardRail(Inset, Spacing)
  union {
    #for (Along, Spacing - HALF_LENGTH, HALF_LENGTH - 2 * Spacing, Spacing)
      #local Post = <HalfBeamAt(Along) - Inset, 2.4, Along>;
      cylinder { Post, <HalfBeamAt(Along + Spacing) - Inset, 2.4, Along + Spacing>, .4 }
      cylinder { Post - y * 2.4, Post + y * .5, .6 }
    #end
    texture { Gunmetal }
  }
#end
