/*SPRITES
size: [50, 52]
facing: 180
grime: 0.5
keys: {turns: false, altitude: 4}
sprites:
  ark_silo: {declare: {WRECKED: 0}}
  ark_silo_wreck: {declare: {WRECKED: 1}}
*/
// A well from which the Ark lays mines.
#include "ark_parts.inc"

#declare Silo = union {
  object { Slab(<0, 0, 0>, <19, 7, 21>, 4, 7) Livery(Gold) }
  cylinder { 0, y * 7.2, 12 texture { Black } }
  torus { 12, 1.6 translate y * 7.4 texture { Steel } }
  torus { 5, .9 translate y * 7 Lamp(Cyan) }
  Around(object { Plate(array[4] { <0, 6>, <4, 13>, <0, 23>, <-4, 13> }, 7, 3.4, 1.6) Livery(Ceramic) }, 4, 45)
}

#declare Model = ArkPart(Silo, <18, 0, 19>)
