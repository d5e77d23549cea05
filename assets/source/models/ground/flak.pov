/*SPRITES
size: [54, 54]
shear: 0.25
grime: 0.9
keys: {turns: false}
sprites:
  flak: {declare: {WRECKED: 0}, keys: {altitude: 3}}
  flak_wreck: {declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// An armoured gun pit: an eight-sided rampart, braced at the corners, round a toothed turntable.
#include "army.inc"

#declare Rampart = union {
  difference { Slab(<0, 0, 0>, <21, 6, 21>, 3.6, 11) cylinder { y * 2, y * 9, 13.6 } }
  Around(union {
    Slab(<0, 0, 19.4>, <3.8, 7.2, 5.2>, 1.8, 1.2)
    sphere { <0, 7.2, 17.6>, 1 Lamp(WarningLight) }
    #for (Rib, 0, 1) box { <-2, 6, 19.8 + Rib * 1.5>, <2, 7.4, 20.5 + Rib * 1.5> texture { Steel } } #end
    Livery(Slate)
  }, 4, 45)
  Livery(Sand * .86)
}

#declare Turntable = union {
  cylinder { 0, y * 2.4, 13.7 texture { Gunmetal } }
  torus { 10.4, .9 translate y * 3 }
  Around(box { <-.6, 2, 10.6>, <.6, 3.4, 12.4> }, 24, 0)
  texture { Steel }
}

#if (WRECKED)
  #declare Ruin = union {
    difference {
      union { object { Rampart } object { Turntable } }
      Gash(<13, 0, -12>, <10, 0, 9>)
      Gash(<-8, 0, 18>, <5, 0, 6>)
      Gash(<0, 0, 0>, <9, 0, 9>)
      texture { Charred }
    }
    cylinder { 0, y * .5, 17 texture { Gunmetal } }
    object { Barrel(<0, 0, 0>, 1.1, 19) rotate <-14, -68, 0> translate <1, 3.5, -4> }
    object { Barrel(<0, 0, 0>, 1.1, 13) rotate <-20, 25, 0> translate <3, 2, 2> }
    Scrap(y * 3, <7, 0, 7>, 6, 5)
    Scrap(<14, 1.5, -13>, <5, 0, 5>, 8, 4.4)
  }
  #declare Model = Smouldering(Ruin, <2, 0, -2>, 10, 12)
#else
  #declare Model = union { object { Rampart } object { Turntable } }
#end

/*PAINT
<circle r="14.4" fill="none" stroke="#4a4438" stroke-width="1.8"/>
<path d="M0-20H4V-18.6H0ZM0 18.6H4V20H0ZM18.6-4H20V4H18.6Z" fill="#16120e"/>
<path d="M0-17.4H4V-16H0ZM0 16H4V17.4H0ZM16-4H17.4V4H16Z" fill="#b42a14"/>
<path class="rivets" d="M7.6-20V-15M7.6 20V15M15-7.6H20M15 7.6H20"/>
<path class="seam" d="M6.4-21V-16M6.4 21V16M16-6.4H21M16 6.4H21"/>
*/
