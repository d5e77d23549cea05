/*SPRITES
size: [68, 68]
shear: 0.25
sprites:
  missile_truck: {headings: 16, declare: {WRECKED: 0}, keys: {altitude: 4}}
  missile_truck_wreck: {size: [72, 72], headings: 2, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A six-wheeled lorry under a rack of three rockets.
#include "garrison.inc"

#declare Body = union {
  Wheels(array[3] { -20, -11, 18 }, 10, 3.8)
  object { Slab(<0, 3, -2>, <9, 3, 25>, .6, 1) Enamel(Pitch) }
  object { Slab(<0, 4, 20>, <10, 8.4, 7.4>, 2.6, 2.6) Livery(Yellow) }
  Both(union {
    box { <.6, 9, 23>, <7, 12.1, 26.2> Glass(Rgb(10, 60, 80)) }
    box { <1, 12, 16>, <5, 13.2, 17.6> Lamp(WarningLight) }
    object { Slab(<12, 2, 2>, <4, 3, 2>, .6, .6) Hazard(3.4) }
    object { Slab(<11, 2, -26>, <4, 3, 1.8>, .6, .6) Hazard(3.4) }
  })
  union {
    object { Slab(<0, 0, 12>, <11.6, 2, 14>, .8, 1) Enamel(Pitch) }
    #if (!WRECKED) #for (Rail, -1, 1) Missile(<Rail * 7, 4, 0>, 2.8, 36, Scarlet) #end #end
    #for (Strap, 9, 20, 11) object { Slab(<0, 1, Strap>, <11.4, 6.4, 1.5>, 1.4, .3) Enamel(Yellow) } #end
    rotate -x * 12 translate <0, 6, -25>
  }
}

#if (WRECKED) #declare Model = BurntOut(Body, <12, 0, 23>) #else #declare Model = Body #end

/*PAINT
<path d="M0-28H2V-12H0Z M8-28H11V-12H8Z" fill="#22242a"/>
*/
