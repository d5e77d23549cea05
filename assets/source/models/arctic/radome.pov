/*SPRITES
size: [62, 68]
shear: 0.3
grime: 0.4
keys: {turns: false}
sprites:
  radome: {declare: {WRECKED: 0}, keys: {altitude: 5}}
  radome_wreck: {declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A geodesic radar dome, chequered to warn aircraft off, on a buttressed drum.
#include "livery.inc"

#macro Node(Tier, Step) (vrotate(vrotate(x * 21, z * (Tier * 20 - 10)), y * (Step - Tier / 2) * 30) + y * 9) #end

#macro Pane(A, B, C, Colour)
  triangle { A, B, C Enamel(Colour) }
  #if (vlength(A - B) > .1) cylinder { A, B, .3 texture { Gunmetal } } #end
  cylinder { A, C, .3 texture { Gunmetal } }
  cylinder { B, C, .3 texture { Gunmetal } }
#end

#declare Works = union {
  cone { 0, 26, y * 7, 23 }
  Around(union {
    object { Slab(<0, 0, 25>, <3, 8, 4>, 1.6, 1) Livery(Crimson) }
    box { <-1, 8, 24>, <1, 8.2, 26.4> Lamp(Amber) }
  }, 6, 30)
  #for (Tier, 0, (WRECKED ? 1 : 4))
    #if (Tier = 2 | Tier = 4) #declare Band = Crimson; #else #declare Band = Rgb(200, 200, 196); #end
    #for (Step, 0, 11)
      Pane(Node(Tier, Step), Node(Tier, Step + 1), Node(Tier + 1, Step + 1), Band)
      #if (Tier < 4 & !WRECKED) Pane(Node(Tier + 1, Step), Node(Tier + 1, Step + 1), Node(Tier, Step), Band) #end
    #end
  #end
  #if (WRECKED) object { Truss(<-14, 9, -8>, <15, 12, 9>, 3.4, 7) texture { Steel } } #end
  Livery(Charcoal)
}

#declare Model = #if (WRECKED) Gutted(Works, <4, 0, -4>, <13, 8, 12>) #else object { Works } #end
