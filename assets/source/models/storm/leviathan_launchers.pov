/*SPRITES
shear: 0.25
declare: {WRECKED: 0, CATAPULT: 0}
keys: {turns: false, altitude: 3}
sprites:
  leviathan_silo: {size: [48, 68]}
  leviathan_silo_wreck: {size: [48, 68], declare: {WRECKED: 1}}
  leviathan_catapult: {size: [48, 116], declare: {CATAPULT: 1}}
  leviathan_catapult_wreck: {size: [48, 116], declare: {CATAPULT: 1, WRECKED: 1}}
*/
// The Leviathan's missile silos, and the hangars that throw fighters over its stern.
#include "navy.inc"

#if (CATAPULT)
  #declare Launcher = union {
    object { House(z * 10, <19, 11, 33>, 4, 6) RedLead() }
    #for (Frame, -14, 34, 16) House(z * Frame, <20.4, 12.4, 2>, 4, .2) #end
    Vent(<0, 11.2, 26>, 8, 4, 3) Vent(<0, 11.2, 10>, 8, 4, 3)
    Dome(<0, 10, -6>, 3.4)
    box { <-11, 1, -23.4>, <11, 8, -20> Lamp(Cabin) }
    object { House(-z * 38, <9, 2, 16>, 0, 1) Livery(Slate) }
    Both(union {
      cylinder { <4, 3, -54>, <4, 3, -22>, 1.2 texture { Steel } }
      #for (Light, -50, -28, 7) box { <7, 2, Light>, <8.2, 2.4, Light + 3> Lamp(Sparks) } #end
    })
    Plates(Haze)
  }
#else
  #declare Launcher = union {
    House(0 * y, <19, 7, 28>, 1.5, 4)
    object { House(y * 7, <15.6, 1.4, 24.6>, 0, 3) RedLead() }
    Both(union { #for (Cell, -15, 15, 15)
      torus { 5, 1 translate <7.4, 8.6, Cell> texture { Steel } }
      cylinder { <7.4, 8, Cell>, <7.4, 8.6, Cell>, 5 texture { Black } }
      cone { <7.4, 8, Cell>, 3.4, <7.4, 15, Cell>, .3 Enamel(Rgb(236, 232, 220)) }
    #end })
    Plates(Haze)
  }
#end

#if (WRECKED)
  #declare Ruin = union {
    object { Launcher clipped_by { object { Gash(z * 4, <17, 0, 25>) inverse } } }
    box { <-16, 0, -22>, <16, .5, 27> texture { Black } }
    Scrap(<0, 7, 4>, <12, 0, 19>, 13, 8)
    Scrap(<0, 2, 4>, <5, 0, 10>, 6, 7)
  }
  #declare Model = Smouldering(Ruin, z * 4, 14, 26)
#else
  #declare Model = Launcher
#end
