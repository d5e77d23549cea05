/*SPRITES
headings: 16
grime: 0.4
declare: {WRECKED: 0}
keys: {altitude: 3}
sprites:
  condor_turret: {size: [52, 52], declare: {RADIUS: 9.4, GUNS: 2, REACH: 23}}
  condor_cannon: {size: [70, 70], declare: {RADIUS: 12.4, GUNS: 3, REACH: 31}}
*/
// The Condor's turning guns: a twin turret for each wing, and a triple cannon for the nose.
#include "condor.inc"

#declare Model = union {
  cylinder { -y * .2, 0, 1.08 texture { Gunmetal } scale RADIUS }
  object { Slab(<0, 0, 0>, <.95, .75, 1> * RADIUS, RADIUS * .38, RADIUS * .48) Livery(Orange) }
  // The mantlet, the gunner's hood and its sight.
  Slab(<0, 0, .78> * RADIUS, <GUNS * .24, .66, .3> * RADIUS, RADIUS * .16, RADIUS * .1)
  Slab(<0, .6, -.3> * RADIUS, <.3, .34, .62> * RADIUS, RADIUS * .12, RADIUS * .12)
  box { <-.17, .9, -.02>, <.17, .97, .16> scale RADIUS Lamp(Cyan) }
  #for (Gun, 1, GUNS)
    Barrel(<(Gun - (GUNS + 1) / 2) * .48, .4, .8> * RADIUS, RADIUS * .105, REACH - RADIUS * .8)
  #end
  Livery(Slate)
}

/*PAINT
<g transform="scale($RADIUS)">
  <path d="M.3 .02 1-.34V-.14L.3 .22Z" fill="#fff6e0"/>
  <path d="M.3 .3 1-.06V.04L.3 .4Z" fill="#2a3040"/>
</g>
*/
