/*SPRITES
size: [104, 112]
shear: 0.35
keys: {turns: false, altitude: 5}
sprites:
  turbine: {frames: 6, declare: {WRECKED: 0}, keys: {fps: 20}}
  turbine_wreck: {declare: {WRECKED: 1}}
*/
// The head of a wind turbine, for the towers painted in the sea. Its rotor leans back, or it would be seen edge on.
#include "navy.inc"

#macro Vane(Length)
  union {
    Blade(array[4] { <0, 2, 1.2, 1.5>, <1, 10, 3.4, 2>, <.6, Length * .7, 2.2, 1.3>, <0, Length * .78, 1.9, 1.1> })
    object { Blade(array[2] { <0, Length * .78, 1.9, 1.1>, <-.6, Length, .5, .4> }) Enamel(Red) }
  }
#end

#declare Model = union {
  House(<0, -5, 6>, <6, 8, 13>, .6, 2)
  object { House(<0, 3, 11>, <4.4, 1.2, 6>, 0, 1) Enamel(Red) }
  union {
    sphere { 0, 4 scale <1, 1.5, 1> }
    #if (WRECKED)
      object { Vane(34) rotate y * 160 } object { Vane(16) rotate y * 40 } object { Vane(20) rotate y * 280 }
    #else
      Around(Vane(48), 3, PHASE * 120)
    #end
    rotate -x * 50 translate <0, 4, -9>
  }
  Enamel(Rgb(214, 220, 220))
}
