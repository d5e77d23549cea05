/*SPRITES
size: [62, 62]
shear: 0.25
sprites:
  apc: {headings: 16, declare: {WRECKED: 0}, keys: {altitude: 4}}
  apc_wreck: {size: [66, 66], headings: 2, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// An eight-wheeled carrier with a wedge for a nose.
#include "garrison.inc"

#declare Body = union {
  Wheels(array[4] { -18, -8.6, 5, 14.4 }, 11.6, 4)
  intersection {
    Slab(<0, 3, 1>, <10.4, 7.4, 25>, 3.4, 2)
    plane { <0, 1, .42>, 0 translate <0, 10.4, 12> }
    #for (Side, -1, 1, 2) plane { <Side, .5, .6>, 0 translate <Side * 3.4, 5, 26> } #end
  }
  Both(union {
    Vent(<3.4, 10.6, -18.6>, 2.5, 2.6, 3)
    object { Slab(<10.4, 5, -1.8>, <2.4, 4, 2.2>, .8, .5) Enamel(Pitch) }
    box { <1, 8, 13.6>, <5, 10.1, 15> Lamp(WarningLight) }
    sphere { <6, 6.6, 20>, 1.1 Lamp(Headlight) }
    Hatch(<3.6, 10.4, -12>, 2.3)
  })
  object { Slab(<0, 2, -24.6>, <9, 5, 1.6>, .6, .6) Hazard(4) }
  cylinder { y * 10, y * 11, 7 texture { Gunmetal } }
  Livery(Yellow)
}

#if (WRECKED) #declare Model = BurntOut(Body, <13, 0, 21>) #else #declare Model = Body #end

/*PAINT
<path d="M0-23 9-15V-11.4L0-19.4Z M7.4-9H11V24H7.4Z M0 7H8V9H0Z M0 15H8V23H0Z" fill="#22242a"/>
<path class="seam" d="M0-12H8M0-8.6H8"/>
*/
