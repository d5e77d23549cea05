/*SPRITES
size: [196, 170]
facing: 180
declare: {WRECKED: 0, DAMAGED: 0}
keys: {turns: false, altitude: 34, fps: 20}
sprites:
  mantis: {frames: 2}
  mantis_damaged: {frames: 2, declare: {DAMAGED: 1}}
*/
// An ivory mantis with eyespots on its wings. Its scythes are parts, which join it at <13, 28> on either side.
#include "relic.inc"

#declare Flutter = (FRAME ? -2.5 : 2.5);
#declare Shell = texture { Ivory }
#if (DAMAGED)
  #declare Shell = texture {
    crackle scale 9 turbulence .3 texture_map { [.03 Amber] [.07 Charred] [.4 Ivory] }
  }
#end

#declare Wings = union {
  #for (Quill, 0, 6)
    #if (!DAMAGED | mod(Quill, 3) != 1)
      Plume(<6, -Quill * .5, -6>, 88 + Quill * 10.5 - Flutter, 80 - Quill * 3.4, 7.6, Obsidian, Coral)
    #end
    Plume(<6, 3 - Quill * .4, -6>, 92 + Quill * 10 - Flutter, 52 - Quill * 2, 5.4, Gold, Bronze)
  #end
  union {
    Plume(0, 0, 90, 12, Gold, Shell)
    Ember(<0, 8, 60>, 5)
    #for (Spot, 0, 2) Jewel(<0, 5.4 - Spot * .6, 47 - Spot * 9>, 2.8 - Spot * .4, Turquoise) #end
    #for (Barb, 0, 4) Spike(<-7 - Barb, 0, 24 + Barb * 9>, <-14 - Barb, 0, 34 + Barb * 9>, 1.8, Obsidian) #end
    rotate y * (76 + Flutter) translate <5, 6, -3>
  }
}

#declare Model = union {
  Both(union {
    object { Wings }
    Limb(<6, -3, 4>, <30, -2, 20>, 2.4)
    Spike(<30, -2, 20>, <46, -5, 12>, 2, Obsidian)
    Jewel(<11, 11, -2>, 4, Turquoise)
    Oval(<11, 14, 47>, <7, 5, 6.4>, Obsidian)
    Glare(<11, 18, 48>, 5, Amber)
    Spike(<5, 18, 46>, <22, 20, 33>, 2.4, Gold)
    Spike(<4.4, 11, 55>, <1.4, 11, 69>, 2.4, Obsidian)
    cylinder { <3, 17, 52>, <13, 19, 68>, .6 texture { Gold } }
    Spike(<13, 19, 68>, <26, 19, 76>, .7, Gold)
    Spike(<2, 4, -64>, <9, 4, -82>, 2.4, Gold)
    #for (Barb, 0, 2) Spike(<5, 8, 12 + Barb * 7>, <15, 8, 7 + Barb * 7>, 2.2, Gold) #end
  })
  #for (Ring, 0, 6)
    #declare Girth = 9 + 6 * sin(Ring * .5 + .3) - Ring * .4;
    Oval(<0, 6 - Ring * .5, -14 - Ring * 8>, <Girth + 1, 7, 8>, Gold)
    Oval(<0, 7.4 - Ring * .5, -12.6 - Ring * 8>, <Girth - .6, 7, 7>, Shell)
    Plume(<0, 14.4 - Ring * .5, -8 - Ring * 8>, 180, 13, 3.6, Obsidian, Turquoise)
  #end
  object {
    Loft(array[5] { <-10, 8, 6, 8>, <0, 11, 8, 8>, <14, 6.4, 6, 8>, <29, 11, 7, 8>, <41, 4, 4, 9> }, 1.3)
    texture { Shell }
  }
  Plume(<0, 15, 38>, 180, 30, 4.4, Gold, Turquoise)
  Ember(<0, 16, 0>, 6)
  Plume(<0, 15, 62>, 180, 26, 10, Gold, Shell)
  Jewel(<0, 21, 46>, 2.4, Coral)
}
