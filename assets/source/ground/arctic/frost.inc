// Lays snow on the shared materials and trees.

#declare SnowTint = <154, 178, 202>;

// Takes the place of the shared macro: patches of snow lie wherever the surface is near level.
#macro Worn(Tint)
  #if (LIT)
    #local Bare = pigment { bozo scale 5 color_map { [0.2 srgb Tint * 1.08 / 255] [1 srgb Tint * 0.84 / 255] } }
    #local Patchy = pigment {
      bozo turbulence 0.5 octaves 3 scale <9, 30, 16> rotate y * 56
      pigment_map { [0.46 Bare] [0.66 srgb SnowTint / 255] }
    }
    texture { pigment { slope { y, 0, 1.05 } pigment_map { [0.73 Bare] [0.84 Patchy] } } }
  #else
    Plain(Tint)
  #end
#end

#declare Concrete = Worn(<112, 118, 126>)
#declare Whitewash = Worn(<184, 188, 190>)
#declare Signal = Worn(<172, 96, 50>)
#declare Teal = Worn(<58, 106, 116>)
#declare LitWindow = texture { pigment { srgb <226, 164, 72> / 255 } finish { emission 0.7 * LIT diffuse 0.2 } }

#for (Variant, 0, 3)
  #declare Conifer[Variant] = union {
    object { Conifer[Variant] }
    object { Conifer[Variant] scale <0.74, 1, 0.74> rotate y * 9 translate y * 0.8 Plain(SnowTint * 0.92) }
  }
#end
