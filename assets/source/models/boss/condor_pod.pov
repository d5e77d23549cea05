/*SPRITES
size: [34, 58]
facing: 180
keys: {turns: false, altitude: 3}
sprites:
  condor_pod: {declare: {WRECKED: 0}}
  condor_pod_wreck: {declare: {WRECKED: 1}}
*/
// The Condor's missile pod: six silos on top and three rails in front.
#include "condor.inc"

#declare Casing = union {
  object { Slab(<0, 0, -1>, <12, 8, 14>, 3, 3.6) Livery(Orange) }
  Slab(<0, 0, 12>, <10.6, 6.4, 2.6>, 1.2, 1)
  Slab(<0, 7, -2.4>, <8.4, 1.6, 6.6>, .6, 1)
  Vent(<0, 7.6, -12.6>, 5, 1.4, 2)
  #for (Column, -1, 1) #for (Row, 0, 1)
    union {
      cylinder { 0, y * .3, 2.3 texture { Black } }
      #if (!WRECKED) sphere { 0, 1.6 Enamel(Rgb(240, 50, 24)) } #end
      translate <Column * 5.2, 8.6, Row * 5.8 - 5.3>
    }
  #end #end
  Livery(Slate)
}

#if (WRECKED)
  #declare Hulk = union {
    difference { object { Casing } Gash(<2, 0, 5>, <11, 0, 12>) Gash(<-11, 0, -13>, <5, 0, 6>) texture { Charred } }
    box { <-10, 0, -11>, <10, 1, 12> texture { Black } }
    #for (Rail, -1, 1)
      cylinder { 0, z * Between(13, 21), .9 rotate y * Between(-16, 16) translate <Rail * 6, 3, -3> texture { Steel } }
    #end
    Scrap(<1, 5, 4>, <9, 0, 9>, 7, 4.4)
  }
  #declare Model = Smouldering(Hulk, <1, 0, 3>, 8, 14)
#else
  #declare Model = union {
    object { Casing }
    #for (Rail, -1, 1) Missile(<Rail * 6.6, 3, 5 - abs(Rail) * 2>, 2.1, 22, Rgb(240, 50, 24)) #end
  }
#end

/*PAINT
<path d="M0-8.4H12V-6H0Z" fill="#fff6e0"/>
<path class="seam" d="M8.6-2H12M8.6 6H12"/>
*/
