/*SPRITES
size: [100, 154]
grime: 0.6
declare: {WRECKED: 0, DAMAGE: 0, SHROUDED: 0}
keys: {turns: false, altitude: 70, flame_direction: 180, flames: [[0, 54, 20]]}
sprites:
  zenith_star_shrouded: {declare: {SHROUDED: 1}}
  zenith_star: {}
  zenith_star_damaged: {declare: {DAMAGE: 0.9}}
*/
// The Zenith's upper stage, and the battle satellite under its nose cone.
#include "rocket.inc"

#declare Foil = texture { pigment { Rgb(214, 150, 40) } normal { crackle .7 scale 3.4 } finish { Satin } }

#declare Satellite = union {
  object { Ribbed(-42, -26, 17) Scorched(Ash, DAMAGE) }
  cylinder { z * 20, z * 46, 12 texture { Foil } }
  Hoop(34, 12.2) Hoop(46, 12)
  object { Plate(array[5] { <0, 72>, <11, 52>, <8, 42>, <-8, 42>, <-11, 52> }, 6, 15, 6) Scorched(Crimson, DAMAGE) }
  Slab(<0, -6, 0>, <33, 22, 33>, 7, 19)
  // The lens, in a crown of focusing vanes.
  torus { 18, 2.4 translate y * 17 texture { Steel } }
  Furnace(y * 16, 16)
  torus { 10, .6 translate y * 22 texture { Gunmetal } }
  object {
    Around(Plate(array[4] { <0, 12>, <5, 24>, <0, 39>, <-5, 24> }, 17, 24, 4), 8, 22.5)
    Scorched(Crimson, DAMAGE)
  }
  Around(box { <-1.6, 16, 22.6>, <1.6, 16.3, 25.6> Lamp(Ice) }, 8, 0)
  Both(union {
    sphere { <20, 2, 36>, 8.4 texture { Foil } }
    cylinder { <30, 4, 0>, <47, 4, 0>, 5 texture { Steel } }
    Slab(<24, 0, -32>, <6, 10, 9>, 2, 2)
    Barrel(<24, 6, -38>, 1.9, -24)
    cylinder { <16, 4, 40>, <27, 4, 68>, .7 texture { Steel } }
  })
  Scorched(Ash, DAMAGE)
}

#declare Model = union {
  #if (SHROUDED) UpperStage() #else object { Satellite } #end
  Nozzle(-z * 42, 14, 14)
}
