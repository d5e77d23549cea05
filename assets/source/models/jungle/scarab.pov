/*SPRITES
size: [60, 60]
keys: {altitude: 3}
sprites:
  scarab: {headings: 8, frames: 3, declare: {WRECKED: 0}, keys: {fps: 12}}
  scarab_wreck: {headings: 4, declare: {WRECKED: 1}}
*/
// A horned beetle as large as a tank, with a furnace between its wing cases.
#include "relic.inc"

#declare WingCase = union {
  Oval(0, <8, 6, 14>, Gold)
  Oval(<.3, 1.5, 0>, <6.2, 5, 12>, Lapis)
  #for (Rib, -1, 1) torus { 5.9, .6 rotate x * 90 scale <1, .85 - abs(Rib) * .1, 1> translate <.3, 1.4, Rib * 5>
    texture { Gold } } #end
  rotate -y * (5 + WRECKED * 30) translate <7 + WRECKED * 2, 4, -7>
}

#declare Beetle = union {
  #for (Side, -1, 1, 2) #for (Leg, -1, 1)
    #declare Stride = 3.4 * sin(2 * pi * PHASE + pi * (Leg + (Side + 1) / 2));
    #declare Knee = <Side * 18, 4, Leg * 10 - 1 + Stride * .6>;
    Limb(<Side * 7, 2, Leg * 6>, Knee, 1.9)
    sphere { Knee, 1.7 texture { Gold } }
    Spike(Knee, <Side * (24 - abs(Leg) * 5), 0, Leg * 17 - 1 + Stride>, 1.7, Obsidian)
  #end #end
  Oval(<0, 3, -6>, <7, 5.4, 13>, Amber)
  object { WingCase }
  #if (!WRECKED) object { WingCase scale <-1, 1, 1> } #end
  Oval(<0, 5, 7>, <11, 6, 6>, Gold)
  Jewel(<0, 10.4, 6.4>, 3, Turquoise)
  Oval(<0, 3, 13>, <6.4, 4, 4.6>, Obsidian)
  Spike(<0, 6, 12>, <0, 9, 24>, 2.4, Gold)
  Both(union {
    Glare(<4, 6.4, 14>, 1.9, Amber)
    cone { <5, 3, 14>, 2.2, <9, 3, 20>, 1.6 texture { Ivory } }
    Spike(<9, 3, 19.4>, <4, 3, 26>, 1.7, Ivory)
  })
}

#if (WRECKED)
  #declare Beetle = union { object { Beetle } Scrap(<-3, 5, -4>, <12, 0, 13>, 7, 6) }
  #declare Model = Smouldering(Beetle, -z * 4, 9, 9)
#else
  #declare Model = Beetle;
#end
