/*SPRITES
outline: false
sprites:
  quad_rotor: {size: [14, 14], declare: {RADIUS: 5.2, BLADES: 2}}
  tiltrotor_rotor: {size: [52, 52], declare: {RADIUS: 24, BLADES: 3}}
  skycrane_rotor: {size: [132, 132], declare: {RADIUS: 64, BLADES: 6}}
*/
// Spinning blades of any size: each is a dark spar with a bright wake and a yellow tip.
#include "materials.inc"

#macro Sweep(Inner, Outer, Colour)
  disc {
    0, y, Outer, Inner
    pigment { radial frequency BLADES color_map { [0 rgbt <0, 0, 0, .45> + Colour] [.4 rgbt <0, 0, 0, .95> + Colour] } }
  }
#end

#declare Model = union {
  Sweep(0, RADIUS * .92, <.3, .33, .38, 0>)
  Sweep(RADIUS * .92, RADIUS, <1, .65, .05, 0>)
  #for (Spar, 1, BLADES)
    box { <0, 0, -.3>, <RADIUS * .92, .4, .3 + RADIUS / 50> rotate y * Spar * 360 / BLADES texture { Gunmetal } }
  #end
  sphere { 0, 1 + RADIUS / 14 texture { Steel } }
  no_shadow
}
