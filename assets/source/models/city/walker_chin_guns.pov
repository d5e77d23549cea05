/*SPRITES
headings: 16
declare: {WRECKED: 0}
keys: {altitude: 4}
sprites:
  castor_mortar: {size: [50, 50], declare: {LANCE: 0}}
  pollux_lance: {size: [84, 84], declare: {LANCE: 1}}
*/
// The guns that turn on the walkers' heads: Castor's stubby mortar, and Pollux's pair of rails.
#include "walker.inc"

#declare Model = union {
  cylinder { -y, y, 12 texture { Gunmetal } }
  #if (LANCE)
    object { Slab(<0, 0, -1>, <8.6, 8, 11>, 3.4, 5) Enamel(Chalk) }
    Both(union {
      object { Slab(<3.8, 2, 22>, <1.9, 4, 17>, 1, 1) Enamel(Chalk) }
      #for (Coil, 12, 28, 5.3) object { Slab(<4.2, 1, Coil>, <2.8, 5.8, 1.1>, .6, .3) Enamel(Pitch) } #end
    })
    cylinder { <0, 4, 6>, <0, 4, 34>, 1.2 Lamp(rgb EyeCyan) }
    Eye(<0, 8, -2>, <3, 1.4, 3>, EyeCyan)
  #else
    object { Slab(<0, 0, -1>, <11, 8, 10>, 3.4, 5) Enamel(Rgb(244, 110, 12)) }
    Barrel(<0, 6, 0>, 3.8, 22)
    Both(Ram(<7.4, 7, -3>, <6.4, 7, 15>, 1.7))
    Vent(<0, 8.2, -5>, 3.4, 2, 2)
  #end
}
