/*SPRITES
size: [66, 66]
grime: 0.4
declare: {WRECKED: 0}
keys: {altitude: 4}
sprites:
  gantry_turret: {headings: 8}
  gantry_turret_wreck: {size: [46, 46], declare: {WRECKED: 1}, keys: {turns: false}}
*/
// The heavy three-barrelled gun of the gantry and the Mammoth.
#include "livery.inc"

#declare Mounting = union {
  cylinder { -y, y, 15 texture { Gunmetal } }
  Plate(array[8] { <7, 13>, <14, 4>, <13, -8>, <7, -15>, <-7, -15>, <-13, -8>, <-14, 4>, <-7, 13> }, 1, 8, 4.4)
  object { Slab(<0, 4, -3>, <4, 7, 10>, 1.8, 2) Livery(Charcoal) }
  object { Slab(<0, 0, 12>, <8, 7, 3.4>, 1.6, 1) Livery(Ash) }
  box { <-2, 11, 1>, <2, 11.2, 4> Lamp(Amber) }
  Vent(<0, 11.2, -6>, 2, 3, 3)
  #for (Gun, -1, 1) Barrel(<Gun * 4.6, 4, 12>, 1.35, (WRECKED ? 5 + Gun * 3 : 19 - abs(Gun) * 3)) #end
  Livery(Crimson)
}

#declare Model = #if (WRECKED) Gutted(Mounting, <1, 0, 0>, <10, 11.4, 10>) #else object { Mounting } #end

/*PAINT
<path d="M5-2 14 3V6L5 1Z" fill="#e2ded0"/>
*/
