/*SPRITES
size: [64, 116]
facing: 180
grime: 0.5
keys: {turns: false, altitude: 4}
sprites:
  ark_lance: {declare: {WRECKED: 0}}
  ark_lance_wreck: {declare: {WRECKED: 1}}
*/
// The cannon at the end of the Ark's spine: a row of coils between two tines.
#include "ark_parts.inc"

#declare Lance = union {
  object { Slab(<0, 0, -10>, <19, 14, 22>, 6, 9) Livery(Gold) }
  LightBar(<0, 6, 0>, <0, 6, 40>, 2.6)
  #for (Coil, 14, 38, 6) torus { 5.4, 1.5 rotate x * 90 translate <0, 6, Coil> texture { Steel } } #end
  torus { 8, 1.8 translate <0, 14, -8> texture { Gunmetal } }
  #if (!WRECKED) Eye(<0, 14, -8>, <7, 3, 7>, EyeCyan) #end
  Both(union {
    object { Plate(array[6] { <14, -12>, <27, -22>, <25, 14>, <11, 55>, <8, 34>, <9, 12> }, 2, 14, 4) Livery(Ceramic) }
    FoilTank(<18, 15, 4>, 2.6, 8)
  })
}

#declare Model = ArkPart(Lance, <20, 0, 32>)

/*PAINT
<path d="M0 18H12V22H0Z M8-30 24-22V-27L8-36Z" fill="#232734"/>
*/
