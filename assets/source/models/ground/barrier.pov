/*SPRITES
size: [20, 20]
grime: 1.4
declare: {WRECKED: 0}
keys: {turns: false, altitude: 5}
*/
// One block of wall: concrete under a bolted steel cap. It fills its cell so that blocks butt together.
#include "army.inc"

#declare Concrete = texture {
  pigment { granite scale 7 color_map { [0 Rgb(176, 168, 150)] [1 Rgb(112, 106, 96)] } }
  finish { Matte }
}

#declare Model = union {
  box { <-10, 0, -10>, <10, 1, 10> texture { Gunmetal } }
  object { Slab(<0, 0, 0>, <9.9, 6, 9.9>, 2.8, .5) texture { Concrete } }
  Slab(<0, 6, 0>, <6.2, 1, 6.2>, .6, 1)
  Around(sphere { <4.4, 6.9, 4.4>, .75 texture { Steel } }, 4, 0)
  Painted(Rgb(92, 98, 108), Satin)
}

/*DECALS
<path d="M-3.2-3.2H3.2V3.2H-3.2Z" fill="#e0ac1c"/>
<path d="M-3.2-3.2H-1L-3.2-1ZM-3.2 1.6 1.6-3.2H3.2V-1.6L-1.6 3.2H-3.2ZM1 3.2 3.2 1V3.2Z" fill="#1c1814"/>
*/
