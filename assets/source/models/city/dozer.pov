/*SPRITES
size: [66, 68]
shear: 0.25
sprites:
  dozer: {headings: 8, declare: {WRECKED: 0}, keys: {altitude: 4}}
  dozer_wreck: {headings: 2, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A street-fighting tank: two fixed guns over a toothed plough.
#include "garrison.inc"

#declare Body = union {
  Both(union {
    box { <10, 0, -20>, <17.6, 4, 11> texture { Black } }
    #for (Link, -20, 11, 2.2) box { <10, 3, Link - .6>, <17.8, 4.8, Link + .6> Plain(Rgb(112, 112, 118), Satin) } #end
    object { Slab(<14, 4, -5>, <4.2, 3, 7>, 1.4, 1) Livery(Yellow) }
    // Half of the plough.
    union {
      object { Slab(<10, 0, 0>, <10.6, 7, 3.4>, 2.6, .6) Hazard(6) }
      #for (Tooth, 2, 18, 4) cone { <Tooth, 1, 2.6>, 1.5, <Tooth, .4, 7>, .2 texture { Steel } } #end
      rotate y * 17 translate z * 20
    }
    Ram(<8, 6, 6>, <9, 5, 16>, 1.6)
    Barrel(<3.4, 11.4, 4>, 1.5, 20)
    Vent(<4.2, 8.2, -16.4>, 3, 2.2, 3)
    cylinder { <8.6, 6, -19>, <8.6, 13, -20>, 1.4 texture { Steel } }
    box { <5.6, 12, -1>, <7.4, 13.7, 2.4> Lamp(WarningLight) }
  })
  object { Slab(<0, 1, -4>, <10.4, 7, 16.4>, 1.6, 1.6) Enamel(Pitch) }
  object { Slab(<0, 7, -3>, <10, 7, 10.4>, 3.2, 4) Livery(Yellow) }
  Hatch(<0, 14, -5>, 3)
}

#if (WRECKED) #declare Model = BurntOut(Body, <17, 0, 19>) #else #declare Model = Body #end

/*PAINT
<path d="M0-8H2.2V14H0Z M10 3H19V7H10Z" fill="#22242a"/>
<path class="seam" d="M2 1H10M2 9H9"/>
*/
