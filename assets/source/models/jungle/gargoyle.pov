/*SPRITES
size: [92, 70]
zoom: 1.1
facing: 180
declare: {WRECKED: 0, AWAKE: 1, FLYING: 0}
keys: {turns: false}
sprites:
  gargoyle_asleep: {declare: {AWAKE: 0}, keys: {altitude: 4}}
  gargoyle_waking: {frames: 8, keys: {fps: 10, loop: false, altitude: 12}}
  gargoyle_flying: {frames: 6, declare: {FLYING: 1}, keys: {fps: 15, altitude: 30}}
*/
// A winged jaguar that sleeps as a statue. Its eyes light first, then the stone burns off and its wings open.
#include "relic.inc"

#declare Progress = (FLYING ? 1 : AWAKE * Unfolded);
#declare Spread = Share(.35, 1, Progress);
#declare Beat = FLYING * sin(2 * pi * PHASE);
#declare Statue = Weatherworn(<.56, .54, .42>, .1)

// Stone, with Material showing through more and more of it.
#macro Waking(Material)
  #local Bared = Share(.2, .8, Progress);
  texture {
    #if (Bared = 0) Statue
    #elseif (Bared = 1) Material
    #else spherical scale 38 turbulence .3 texture_map { [.9 - Bared Statue] [.94 - Bared Amber] [1 - Bared Material] }
    #end
  }
#end

#declare Hide = Waking(Gold)
#declare Flights = Waking(Coral)
#declare Coverts = Waking(Turquoise)
#declare Claws = Waking(Ivory)
#declare Eyes = texture { #if (Progress = 0) Black #elseif (Progress < .5) WhiteHeat #else Amber #end }

#declare Wrist = Mix(<9, 5, 6>, <16, 4, 8 + Beat * 3>, Spread);
#declare Pinion = union {
  #for (Quill, 0, 6)
    #declare Heading = Mix(160 + Quill * 6, 72 + Quill * 18 - Beat * (14 - Quill * 2), Spread);
    #declare Root = Mix(Wrist, <5, 3, 0>, Quill / 9);
    Plume(Root - y * Quill * .3, Heading, 25 - Quill * .9, 3.9, Hide, Flights)
    Plume(Root + y * (2 - Quill * .2), Heading + 6, 13, 2.8, Hide, Coverts)
  #end
  cone { <4, 4, 2>, 3.4, Wrist + y * 2, 2.4 texture { Hide } }
  sphere { Wrist + y * 2, 3 texture { Hide } }
  Spike(Wrist + y * 2, Wrist + <3, 3, 10>, 1.9, Claws)
  rotate z * (FLYING * (1 - cos(2 * pi * PHASE)) * 19)
}

#declare Model = union {
  Both(union {
    object { Pinion }
    Glare(<3.7, 13, 12>, 2.7 + (Progress > 0 & Progress < .5), Eyes)
    Spike(<4.6, 11, 8>, <10, 14, 1>, 2.6, Hide)
    Spike(<2.6, 8, 18>, <2.8, 7, 26>, 1.4, Claws)
    Oval(<2, 10.4, 17>, <2.4, 2, 3>, Hide)
    Oval(<8.4, 1, 13>, <3, 2.4, 6>, Hide)
    #for (Toe, -1, 1) Spike(<8.4 + Toe * 1.6, 2, 17>, <8.4 + Toe * 2.8, 0, 23>, 1, Claws) #end
  })
  Oval(<0, 2, -2>, <6.4, 5, 14>, Hide)
  #for (Scale, 0, 3) Plume(<0, 8 - Scale, 5 - Scale * 5>, 180, 10, 3.4, Hide, Coverts) #end
  #for (Quill, -1, 1) Plume(-z * 11, 180 + Quill * (8 + 14 * Spread), 13 + 5 * Spread, 3, Hide, Flights) #end
  Hoop(<0, 6, 10>, 7.6, 1.7, Flights)
  Oval(<0, 8, 11>, <7.4, 5.4, 7.4>, Hide)
  Oval(<0, 7, 19>, <2.6, 2, 3>, Obsidian)
  Oval(<0, 12.4, 16.4>, <1.4, 1, 1.1>, Obsidian)
}
