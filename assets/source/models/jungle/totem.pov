/*SPRITES
size: [58, 92]
shear: 0.7
declare: {WRECKED: 0, RISEN: 1}
keys: {turns: false, altitude: 5}
sprites:
  totem_sunk: {declare: {RISEN: 0}}
  totem_rising: {frames: 7, keys: {fps: 12, loop: false}}
  totem_wreck: {declare: {WRECKED: 1, RISEN: 0}}
*/
// A pillar of masks that rises from a well in the pavement. The masks look down the screen, which is -z.
#include "relic.inc"

#declare Rise = RISEN * Unfolded;
#declare Eyes = texture { #if (Rise > 0) Amber #else Black #end }

// Built facing up, then stood on end.
#macro Mask(Height, Skin)
  union {
    Stone(-y * 12, <12, 12, 10>, Skin)
    Stone(<0, -2, -8.6>, <13, 4, 1.8>, Gold)
    Stone(<0, 0, 5.4>, <7, .6, 2.8>, Obsidian)
    Oval(<0, .4, 5.4>, <3, 1, 1.6>, Eyes)
    Spike(<0, 2, 2>, <0, 0, -7>, 2.2, Gold)
    Both(union {
      Glare(<5.8, .6, -2.6>, 3.6, Eyes)
      Spike(<5, 1, 2.6>, <4.4, 2, 10>, 1.6, Ivory)
      #for (Quill, 0, 2) Plume(<9, -2 - Quill, 0>, 80 + Quill * 28, 5 + 13 * Rise * Rise, 3.4, Ivory, Turquoise) #end
    })
    rotate y * 180 rotate -x * 52 translate <0, Height, -11>
  }
#end

#declare Well = union {
  cylinder { -y, y, 19 texture { Black } }
  object { Around(Slab(<0, 0, 19>, <5.4, 4, 3.6>, 1, .6), 10, 0) texture { Limestone } }
  Hoop(y * 2, 15, 1.2, Bronze)
}

#if (WRECKED)
  #declare Stump = union {
    object { Well }
    Stone(0, <9, 5, 8>, Limestone)
    object { Mask(0, Turquoise) scale .8 rotate <60, 40, 0> translate <7, 4, -6> }
    Scrap(y * 5, <13, 0, 13>, 9, 7)
  }
  #declare Model = Smouldering(Stump, 0, 12, 10)
#else
  #declare Model = union {
    object { Well }
    union {
      // What is still underground is left out.
      #if (Rise > .75) Mask(10, Turquoise) #end
      #if (Rise > .3) Mask(30, Coral) #end
      Stone(y * 39 * (1 - Rise), <10, 1 + 39 * Rise, 7>, Bronze)
      Stone(y * 40, <12.6, 2.4, 8.6>, Limestone)
      object { Around(object { Blade scale <3, 1.6, 8.4> }, 8, 0) translate y * 42.6 texture { Gold } }
      Jewel(y * 44, 3.2, Eyes)
      translate -y * 40 * (1 - Rise)
    }
  }
#end
