/*SPRITES
size: [52, 52]
shear: 0.3
keys: {turns: false, altitude: 3}
sprites:
  rooftop_gun: {declare: {WRECKED: 0}}
  rooftop_gun_wreck: {size: [58, 58], declare: {WRECKED: 1}}
*/
// A gun's mounting, clamped to a roof by four legs.
#include "garrison.inc"

#declare Body = union {
  Around(union {
    object { Slab(z * 19, <3.4, 3.4, 8>, 1.2, 1) Enamel(Yellow) }
    object { Slab(z * 26, <5.4, 2, 2.8>, .8, 1.2) Enamel(Pitch) }
    Ram(<0, 5, 14>, <0, 3.6, 25>, 1.3)
  }, 4, 45)
  cone { 0, 18, y * 3.6, 16 Hazard(7) }
  cylinder { 0, y * 4.4, 12.6 texture { Gunmetal } }
  torus { 12.6, .7 translate y * 4.4 texture { Steel } }
}

#if (WRECKED) #declare Model = BurntOut(Body, <19, 0, 19>) #else #declare Model = Body #end
