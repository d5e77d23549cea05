/*SPRITES
size: [68, 64]
shear: 0.2
declare: {WRECKED: 0, OPENS: 0}
keys: {turns: false, altitude: 3}
sprites:
  silo: {}
  silo_open: {frames: 3, declare: {OPENS: 1}, keys: {fps: 7, loop: false}}
  silo_wreck: {declare: {WRECKED: 1}}
*/
// A missile silo, whose two toothed doors slide apart over a shaft lit from below.
#include "livery.inc"

#declare Slide = OPENS * 13 * (FRAME + 1) / FRAMES;

#declare Door = union {
  Plate(array[6] { <.3, 17>, <11, 17>, <18, 9>, <18, -9>, <11, -17>, <.3, -17> }, 5, 8.4, 2.4)
  #for (Rib, -9, 9, 9) object { Slab(<10, 8, Rib>, <5, 2, 1.8>, .9, .6) Livery(Charcoal) } #end
  Livery(Crimson)
}

#declare Works = union {
  cone { 0, 28, y * 4, 25 }
  cylinder { 0, y * 4.1, 16 texture { Black } }
  torus { 12.6, 1.2 translate y * 3.8 Lamp(rgb <1, .2, .01>) }
  torus { 16, 1 translate y * 4 texture { Steel } }
  Around(union {
    object { Slab(<0, 0, 24.6>, <4.4, 6, 4.4>, 1.6, 1.6) Livery(Ash) }
    box { <-2, 6, 24>, <2, 6.2, 25.4> Lamp(Amber) }
  }, 4, 45)
  #for (Rail, -13, 13, 26) box { <-32, 0, Rail - 1>, <32, 5, Rail + 1> texture { Steel } } #end
  #for (Side, -1, 1, 2) Vent(<0, 4.3, Side * 21>, 6, 2, 2) #end
  #if (!WRECKED)
    Around(union {
      cylinder { <0, 3, 5.6>, <0, 4.3, 5.6>, 4 Enamel(Bone) }
      cone { <0, 4.3, 5.6>, 2.8, <0, 5.4, 5.6>, 0 Enamel(Crimson) }
    }, 3, 0)
  #end
  Livery(Charcoal)
}

#if (WRECKED)
  #declare Thrown = union {
    object { Works }
    object { Door scale .8 rotate <0, 30, 16> translate <12, 0, -6> }
    object { Door scale .7 rotate <0, 160, -10> translate <-14, 0, 8> }
  }
  #declare Model = Gutted(Thrown, <0, 0, 0>, <15, 6, 17>)
#else
  #declare Model = union { object { Works } Both(object { Door translate x * Slide }) }
#end

/*PAINT
<path d="M.4-16H3.6V16H.4Z" fill="#e2ded0"/>
<path d="M2-16V16" stroke="#16161c" stroke-width="3.2" stroke-dasharray="2.9"/>
*/
