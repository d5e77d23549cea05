/*SPRITES
size: [48, 48]
shear: 0.2
sprites:
  truck: {headings: 16, declare: {WRECKED: 0}, keys: {altitude: 3}}
  truck_wreck: {size: [52, 52], headings: 8, declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A six-wheeled supply lorry with a canvas tilt.
#include "army.inc"

#declare Chassis = union {
  Both(union {
    box { <2.4, 1.5, -18>, <3.8, 3, 17> }
    #local Axles = array[3] { 13, -7, -13.4 };
    #for (I, 0, 2) cylinder { <0, 2, Axles[I]>, <6, 2, Axles[I]>, .7 } #end
    #for (I, 0, 2) cylinder { <5.8, 2.6, Axles[I]>, <9, 2.6, Axles[I]>, 2.7 } #end
  })
  cylinder { <-6.6, 2.6, 18.4>, <6.6, 2.6, 18.4>, .8 texture { Steel } }
  texture { Gunmetal }
}

#declare Cab = union {
  Slab(<0, 3, 14.4>, <4.4, 3.6, 3.6>, 1.2, 1)
  Vent(<0, 6.7, 15>, 1.8, 1.5, 2)
  Slab(<0, 3, 8.2>, <6.8, 3.6, 4>, .6, 1)
  object {
    Slab(<0, 6.4, 8.4>, <6.2, 2.6, 3.8>, 2.3, 1)
    #if (WRECKED) texture { Black } #else Glass(Rgb(14, 84, 110)) #end
  }
  Slab(<0, 7.4, 7>, <5.8, 2, 2.8>, .9, .8)
  Both(union { Slab(<6, 3.6, 14>, <2, 2.2, 3.2>, .9, .9) sphere { <5.6, 5.4, 16.8>, .85 Lamp(Headlight) } })
  Livery(Sand)
}

#declare Bed = object { Slab(<0, 3, -7.6>, <7.8, 2.4, 11>, .3, .4) Livery(Umber) }

#declare Hoop = object {
  intersection { torus { 7.1, .42 rotate x * 90 } plane { -y, 0 } }
  scale <1, .7, 1> translate y * 5.6
}

#if (WRECKED)
  #declare Hulk = union {
    object { Chassis }
    difference { object { Cab } Gash(<2, 0, 14>, <4, 0, 3.6>) texture { Black } rotate y * 7 }
    difference { object { Bed } Gash(<3, 0, -8>, <7, 0, 7>) texture { Charred } }
    #for (I, 0, 2) object { Hoop rotate <Between(-25, 25), Between(-14, 14), 0> translate z * (2 - I * 9) } #end
    object { Drum(<0, 0, 0>, 1.9, Red) rotate <90, 50, 0> translate <9, 2, -3> }
    Scrap(y, <12, 0, 19>, 8, 3)
    texture { Steel }
  }
  #declare Model = Smouldering(Hulk, <0, 0, -5>, 8, 9)
#else
  #declare Model = union {
    object { Chassis }
    object { Cab }
    object { Bed }
    // The canvas sags between its hoops.
    #for (Bay, 0, 3)
      object {
        Loft(array[3] { <2.5, 7.2, 4.8, 0>, <0, 6.9, 4.3, 0>, <-2.5, 7.2, 4.8, 0> }, .75)
        translate <0, 5.6, .2 - Bay * 5>
      }
    #end
    #for (I, 0, 4) object { Hoop translate <0, .1, 2.7 - I * 5> Enamel(Umber) } #end
    cylinder { -z * 17.2, z * 2.6, 6.8 scale <1, .6, 1> translate y * 5.6 texture { Gunmetal } }
    Painted(Rgb(204, 184, 128), Matte)
  }
#end

/*PAINT
<path d="M0 3.4 4.6 7.8V11.4L0 7ZM4.6-16H8V-12H4.6Z" fill="#b42a14"/>
<path d="M0-9.2H1.6V-4.4H0Z" fill="#b42a14"/>
*/
