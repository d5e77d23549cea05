// Battle damage to a great hull.
// Its model first declares DAMAGE, 0 or 1, and Wounds, each as <x, z, half width, half length>.

#if (DAMAGE)
  #declare LastWound = dimension_size(Wounds, 1) - 1;
  #declare Breaches = union {
    #for (I, 0, LastWound) Gash(<Wounds[I].x, 0, Wounds[I].y>, <Wounds[I].z, 0, Wounds[I].t>) #end
  }
#end

#macro Scarred(Colour)
  Painted(Colour, Satin)
  #if (DAMAGE)
    texture {
      pigment {
        pigment_pattern {
          average
          pigment_map {
            #for (I, 0, LastWound)
              [1 cylindrical color_map { [0 rgb 0] [1 rgb LastWound + 1] }
                 scale <Wounds[I].z * 2.3, 1, Wounds[I].t * 2.5> translate <Wounds[I].x, 0, Wounds[I].y - 4>]
            #end
          }
        }
        scale .2 warp { turbulence <1.2, 0, 2.4> octaves 3 } scale 5
        color_map { [0 rgbt <.01, .01, .01, 1>] [.25 rgbt <.02, .012, .008, .2>] [.5 rgbt <.008, .007, .007, .03>] }
      }
      finish { Matte specular 0 }
    }
  #end
#end

// Hull, with the wounds cut out of it.
#macro Breached(Hull) object { Hull #if (DAMAGE) clipped_by { object { Breaches inverse } } #end } #end

// The fire and the broken frames that show in each wound, at height Floor.
#macro BurningDecks(Floor)
  #if (DAMAGE)
    #for (I, 0, LastWound)
      #local Size = <Wounds[I].z, 0, Wounds[I].t>;
      union {
        cylinder {
          -y, 0, 1.1 scale Size + y
          Glow(pigment {
            wrinkles scale 8 translate x * I * 9
            color_map { [.42 rgb .004] [.56 rgb <.2, .01, 0>] [.7 rgb <.95, .16, .005>] [.9 rgb <1, .6, .1>] }
          })
        }
        #for (Rib, 3 - Size.z, Size.z - 3, 5.5)
          box { <-Size.x * Between(.1, 1), 0, -.8>, <Size.x * Between(.1, 1), 2, .8> rotate y * Between(-9, 9)
                translate z * Rib }
        #end
        Both(box { <-.8, 0, -Size.z>, <.8, 3, Size.z> translate x * .4 * Size.x })
        Scrap(y * 5, Size * .8, 9, 6)
        texture { Charred }
        translate <Wounds[I].x, Floor, Wounds[I].y>
      }
    #end
  #end
#end
