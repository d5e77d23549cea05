/*SPRITES
size: [44, 70]
facing: 180
grime: 1
keys: {turns: false, altitude: 4}
sprites:
  skycrane_crate: {declare: {WRECKED: 0}}
  skycrane_crate_wreck: {declare: {WRECKED: 1}}
*/
// A ribbed container with a hatch for drones.
#include "garrison.inc"

#declare Body = union {
  Slab(<0, 0, 0>, <13, 10, 27>, 1, 1)
  #for (Rib, -24, 2, 3.7) Slab(<0, 0, Rib>, <13.4, 11.2, .9>, .6, .2) #end
  object { Slab(<0, 4, 15>, <11.4, 7, 10.4>, .6, 2) Hazard(5) }
  cylinder { <0, 4, 15>, <0, 11.2, 15>, 7.4 texture { Black } }
  torus { 6, .7 translate <0, 11.2, 15> Lamp(rgb EyeAmber) }
  #for (End, -1, 1, 2) Both(object { Slab(<12, 0, End * 26>, <2.4, 12, 2.4>, .6, .6) texture { Steel } }) #end
  Livery(Rgb(222, 72, 26))
}

#if (WRECKED) #declare Model = BurntOut(Body, <15, 0, 26>) #else #declare Model = Body #end

/*PAINT
<path d="M0 6H7V17H0Z" fill="#f0ece0"/>
*/
