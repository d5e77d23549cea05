/*SPRITES
size: [46, 46]
shear: 0.2
sprites:
  buggy: {headings: 16, declare: {DAMAGE: 0}, keys: {altitude: 4}}
  buggy_wreck: {headings: 4, declare: {DAMAGE: 2}, keys: {altitude: 2}}
*/
// A raider's dune buggy: a spiked wedge on four fat tyres, with a gun on its roll cage.
#include "raiders.inc"

#declare Body = union {
  object {
    Facets(array[6] { <2.6, 3, 17>, <6.4, 3, 4>, <6.4, 3, -6>, <-6.4, 3, -6>, <-6.4, 3, 4>, <-2.6, 3, 17> }, <0, 8, 6>)
    Armour(White)
  }
  object { Slab(<0, 4, -1.4>, <4.8, 5, 4.4>, 1.6, 1.4) Armour(White) }
  box { <-3, 7, 2>, <3, 8.2, 3.4> Lamp(rgb EyeRed) }
  Vent(<0, 6.4, -9.6>, 3.8, 3.4, 4)
  object { Slab(<0, 9, -15>, <10, 1.4, 2.3>, .7, 1) Armour(White) }
  Both(union {
    Tyre(<9.6, 3.6, 10>, 3.8, 2)
    #if (!WRECKED) Tyre(<10.6, 4.8, -8>, 5, 3) #end
    cylinder { <2, 4, 8>, <9, 4, 10>, .7 }
    cylinder { <4.6, 5, -5>, <5.6, 8, -13>, 1 }
    cone { <2.4, 3, 15>, 1.2, <4, 3, 21>, 0 }
    Barrel(<1.3, 10, -4>, .6, 12)
    object { Slab(<7.4, 3, 1>, <2.2, 3, 4>, 1.2, 1) Armour(Blue) }
    texture { Steel }
  })
}

#if (WRECKED)
  #declare Hulk = union {
    object { Body rotate <0, 28, 12> }
    object { Tyre(0, 5, 3) rotate z * 80 translate <12, 2, -10> }
    Scrap(y, <14, 0, 15>, 8, 3.4)
  }
  #declare Model = Smouldering(Hulk, <0, 0, -3>, 6, 8)
#else
  #declare Model = Body
#end

/*PAINT
<path d="M0-18H1.5V6H0Z M3 12H5V18H3Z" fill="#2c62b4"/>
<path d="M8 12H11V18H8Z" fill="#fab814"/>
*/
