/*SPRITES
size: [90, 90]
grime: 0.4
declare: {WRECKED: 0, RAGING: 0}
keys: {turns: false}
sprites:
  leviathan_core_shut: {}
  leviathan_core_open: {frames: 3, keys: {fps: 8, loop: false}}
  leviathan_core_raging: {frames: 3, declare: {RAGING: 1}, keys: {fps: 18}}
*/
// The storm engine: a turbine over a well of lightning, under a dome of plates that draw back.
#include "navy.inc"

#declare Opening = (RAGING ? 1 : FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);
#declare Heat = (RAGING ? <1, .26, .02> : <.04, .55, 1>);

#declare Well = pigment {
  cylindrical turbulence .12 lambda 3 omega .8 scale 36
  color_map { [.1 rgb Heat * .06] [.42 rgb Heat * .7] [.66 rgb Heat + .16] [.84 rgb 1.3] }
}

#declare Petal = intersection {
  sphere { 0, 38 scale <1, .42, 1> }
  plane { -x, -.5 rotate -y * 22.5 } plane { x, -.5 rotate y * 22.5 }
  plane { -z, -1 - Opening * 30 } plane { -y, 0 }
  bounded_by { box { <-16, 0, 1 + Opening * 30>, <16, 17, 38> } }
}

#declare Model = union {
  cylinder { -y * 9, -y * 8, 38 Glow(Well) }
  object {
    Around(box { <-2, -.3, 14>, <2, .3, 33> rotate <0, 16, 0> translate <-3, -4, 0> }, 12, PHASE * 30 * RAGING)
    texture { Gunmetal }
  }
  torus { 14, 1.3 translate -y * 3 texture { Steel } }
  torus { 25, .8 translate -y * 2 texture { Steel } }
  object { Around(Petal, 8, 22.5) #if (RAGING) texture { Charred } #else Plates(Rgb(140, 150, 164)) #end }
  torus { 38.5, 3.2 Enamel(Red) }
  Around(union {
    House(<0, 0, 38>, <3.6, 7, 5.4>, .5, 1)
    box { <-1, 7, 35>, <1, 7.3, 41> Glow(rgb Heat) }
    Livery(Slate)
  }, 8, 0)
}

/*PAINT
<circle r="17" fill="none" stroke="#ce2214" stroke-width="7"/>
<circle r="23" fill="none" stroke="#ce2214" stroke-width="1.6"/>
<circle class="seam" r="29"/>
<circle class="rivets" r="32"/>
*/
