/*SPRITES
size: [56, 124]
facing: 180
grime: 0.5
keys: {turns: false, altitude: 4}
sprites:
  ark_engine: {declare: {WRECKED: 0}, keys: {flame_direction: 0, flames: [[0, -56, 26]]}}
  ark_engine_wreck: {declare: {WRECKED: 1}}
*/
// One of the Ark's two outer drives.
#include "ark_parts.inc"

#declare Engine = union {
  object { Pod(<0, 0, 0>, 18, 36, -36) Livery(Gold) }
  sphere { z * 34, 12.6 Enamel(Carbon) }
  LightBar(<0, 16, -22>, <0, 16, 16>, 3.6)
  #for (Coil, -24, 18, 7) torus { 18.6, 1.7 rotate x * 90 translate z * Coil texture { Gunmetal } } #end
  Both(object { Plate(array[5] { <9, -30>, <24, -44>, <23, 16>, <12, 44>, <8, 22> }, 9, 12, 4) Livery(Ceramic) })
  Nozzle(-z * 36, 17, 21)
}

#declare Model = ArkPart(Engine, <20, 0, 38>)

/*PAINT
<path d="M8-16 26-6V0L8-10Z" fill="#232734"/>
*/
