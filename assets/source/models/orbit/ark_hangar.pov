/*SPRITES
size: [76, 72]
facing: 180
grime: 0.5
keys: {turns: false, altitude: 4}
sprites:
  ark_hangar: {declare: {WRECKED: 0}}
  ark_hangar_wreck: {declare: {WRECKED: 1}}
*/
// A hangar, whose lit mouth opens on to a flight deck.
#include "ark_parts.inc"

#declare Hangar = union {
  box { <-20, 0, 12>, <20, .4, 30> Lamp(pigment { gradient z scale 31 color_map { [.5 Cyan] [1 rgb <0, .03, .08>] } }) }
  #for (Arch, 0, 2)
    object { Slab(<0, 0, 8 - Arch * 15>, <27 + Arch * 2, 13 + Arch * 2, 10>, 6, 4) Livery(Gold) }
  #end
  object { Slab(<0, 10, -10>, <9, 10, 22>, 3, 4) Livery(Carbon) }
  Vent(<0, 20.2, -16>, 4, 8, 6)
  LightBar(<-4, 20, 4>, <4, 20, 4>, 1.4)
  Both(object { Plate(array[5] { <21, 0>, <34, -8>, <33, 18>, <24, 33>, <20, 20> }, 0, 17, 3.4) Livery(Ceramic) })
}

#declare Model = ArkPart(Hangar, <30, 0, 28>)

/*PAINT
<path d="M11 18H21V28H11ZM11 3H20V10H11Z" fill="#232734"/>
<path d="M0-12H20" stroke="#232734" stroke-width="3" stroke-dasharray="2.5"/>
*/
