/*SPRITES
size: [54, 54]
shear: 0.2
sprites:
  tank: {headings: 16, declare: {WRECKED: 0}, keys: {altitude: 3}}
  tank_wreck: {size: [58, 58], headings: 8, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A battle tank's hull.
#include "army.inc"

#declare Track = union {
  box { <-3, 0, -18>, <3, 2.6, 18> texture { Black } }
  #for (Link, -18, 18, 2)
    cylinder { -x * 3.1, x * 3.1, .62 translate <0, 3 - pow(abs(Link) / 18, 8), Link> }
  #end
  Plain(Rgb(78, 72, 66), Satin)
}

#declare Hull = union {
  Slab(<0, 1, -.5>, <9.6, 5.6, 16>, 2, 1.5)
  // The glacis, and the raised engine deck.
  object { Slab(<0, -2, 0>, <8.6, 2.4, 4>, 1, 2.5) rotate x * 22 translate <0, 5.3, 14> }
  Slab(<0, 5, -11.5>, <7.6, 2.6, 4.6>, .9, 1)
  Both(union {
    #for (Skirt, -1, 1) Slab(<12, 2.5, Skirt * 8.8>, <2.9, 3, 4.3>, 1.1, .6) #end
    Vent(<3.5, 7.7, -11.6>, 2.6, 2.8, 3)
    cylinder { <1.2, 5, -17.6>, <7.4, 5, -17.6>, 1.7 Enamel(Umber) }
    Slab(<6.3, 5, 14.4>, <1.2, 1.6, .9>, .3, .3)
    sphere { <6.3, 6.2, 15.2>, .8 Lamp(Headlight) }
  })
  Hatch(<0, 6.7, 11>, 1.9)
  cylinder { y * 6, y * 7, 7.6 texture { Gunmetal } }
  Livery(Sand * .86)
}

#if (WRECKED)
  #declare Hulk = union {
    difference { object { Hull } Gash(z, <7, 0, 8>) Gash(<12, 0, 9>, <5, 0, 7>) texture { Black } }
    box { <-8, 0, -9>, <8, 1.5, 10> texture { Gunmetal } }
    object { Track translate -x * 11.4 }
    object { Track scale <1, .6, .95> rotate y * 11 translate <13, 0, 1> }
    // The turret has come down across the stern.
    union {
      Slab(<0, 0, 0>, <6.4, 4, 7>, 2, 3)
      cylinder { <-1, 3, -1>, <-1, 4.1, -1>, 2.2 texture { Black } }
      Barrel(<0, 2, 6>, 1.1, 11)
      texture { Charred }
      rotate <8, -38, 16> translate <-5, 6.5, -9>
    }
    Scrap(y, <17, 0, 21>, 9, 3.4)
  }
  #declare Model = Smouldering(Hulk, <1, 0, 3>, 6, 8)
#else
  #declare Model = union { object { Hull } Both(object { Track translate x * 11.4 }) }
#end

/*PAINT
<path d="M2-18H9V-9L5-7ZM9 2 15-2V6L9 9ZM0 7H7V9H0Z" fill="#84683a"/>
<path d="M9-11.6H15V-9H9Z" fill="#b42a14"/>
<path class="seam" d="M0-13.4H8M4-13V-7M0 6.6H9"/>
*/
