/*SPRITES
size: [54, 54]
keys: {turns: false, altitude: 4}
sprites:
  gantry_tank: {declare: {WRECKED: 0}}
  gantry_tank_wreck: {declare: {WRECKED: 1}}
*/
// A sphere of rocket fuel on the gantry, ringed with vents that spray fire.
#include "livery.inc"

#declare Vessel = union {
  sphere { 0, 21 scale <1, (WRECKED ? .4 : .9), 1> }
  torus { 21, 1.8 translate y * 2 texture { Steel } }
  Around(union {
    object { Slab(<0, 0, 21>, <3, 10, 4>, 1.4, 1) Livery(Charcoal) }
    box { <-1, 10, 20>, <1, 10.2, 22.6> Lamp(Amber) }
  }, 8, 22.5)
  #if (!WRECKED)
    cylinder { 0, y * 20, 5 Livery(Charcoal) }
    torus { 3, .8 translate y * 20.6 Enamel(Bone) }
  #end
  Livery(Crimson)
}

#declare Model = #if (WRECKED) Gutted(Vessel, <0, 0, 0>, <17, 9, 17>) #else object { Vessel } #end

/*PAINT
<path d="M0-11.4A11.4 11.4 0 0 1 0 11.4" fill="none" stroke="#e8b422" stroke-width="4.6"/>
<path d="M0-11.4A11.4 11.4 0 0 1 0 11.4" fill="none" stroke="#151515" stroke-width="4.6" stroke-dasharray="3.26"/>
<path class="seam" d="M0-21V21M0 0H21M0 0 15 15M0 0 15-15"/>
*/
