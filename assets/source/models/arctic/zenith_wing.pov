/*SPRITES
size: [104, 76]
grime: 0.3
declare: {WRECKED: 0}
keys: {turns: false, altitude: 4}
sprites:
  zenith_left_wing: {frames: 4, declare: {SIDE: -1}, keys: {fps: 6, loop: false}}
  zenith_right_wing: {frames: 4, declare: {SIDE: 1}, keys: {fps: 6, loop: false}}
  zenith_left_wing_wreck: {declare: {SIDE: -1, WRECKED: 1}}
  zenith_right_wing_wreck: {declare: {SIDE: 1, WRECKED: 1}}
*/
// One of the satellite's wings: a boom that runs out to an emitter, while a fan of solar blades spreads along it.
#include "livery.inc"

#declare Spread = (FRAME + 1) / FRAMES;

#declare Cells = texture {
  pigment { brick Rgb(190, 170, 100), Rgb(14, 84, 140) brick_size <4, 99, 5> mortar .45 translate y * 40 }
  finish { Gloss }
}

#declare Vane = union {
  Plate(array[5] { <-7, 0>, <7, 0>, <8, 26>, <0, 35>, <-8, 26> }, 0, 1.4, 1.4)
  #if (!WRECKED)
    prism { 0, 2, 6, <-5.4, 4>, <5.4, 4>, <6.2, 24>, <0, 29>, <-6.2, 24>, <-5.4, 4> texture { Cells } }
  #end
  Livery(Crimson)
}

#declare Model = union {
  #for (Rank, 0, (WRECKED ? 0 : 3)) #for (Half, -1, 1, 2)
    object {
      Vane scale <1, 1, 1 - Rank * .04> rotate y * (90 - Spread * (88 - Rank * 13))
      translate <-34 + Rank * 17 * Spread, -Rank * .3, 0> scale <1, 1, Half>
    }
  #end #end
  object { Truss(<-48, 4, 0>, <(WRECKED ? -6 : -40 + 72 * Spread), 4, 0>, 4, 10) texture { Steel } }
  #if (WRECKED)
    Scrap(<-18, 4, 0>, <12, 0, 9>, 9, 7)
  #else
    union {
      object { Slab(<0, 2, 0>, <11, 9, 14>, 3.4, 5) Livery(Charcoal) }
      torus { 5.6, 1.4 translate y * 11 Enamel(Crimson) }
      box { <-1.2, 11, -4>, <1.2, 11.6, 4> Lamp(Amber) }
      Barrel(<0, 6, -10>, 2, -16)
      translate x * (Spread - 1) * 36
    }
    Fang(<-44 + 72 * Spread, 4, 0>, <-22 + 72 * Spread, 4, 0>, 3.4)
  #end
  scale <SIDE, 1, 1>
}
