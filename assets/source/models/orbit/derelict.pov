/*SPRITES
size: [190, 330]
grime: 1
declare: {WRECKED: 0}
keys: {turns: false, altitude: 0}
sprites:
  orbit_derelict: {facing: 24}
*/
// A dead freighter that slides past beneath the fight. It is dull and unlit, so that nobody takes it for a target.
#include "fleet.inc"

#declare Chance = seed(3);
#declare Pewter = Rgb(58, 70, 90);
#declare Foil = Plain(Rgb(92, 78, 52), Matte)
#declare Steel = Plain(Rgb(74, 86, 106), Matte)
#macro Dull() Painted(Rgb(70, 82, 102) * Between(.6, 1.2), Matte) #end

#declare Backbone = Both(union {
  cylinder { <6, 0, -140>, <6, 0, 120>, 1.5 }
  #for (Bay, -140, 108, 12) cylinder { <6, 0, Bay>, <-6, 0, Bay + 12>, .8 } #end
  texture { Steel }
})

#declare Model = union {
  object { Backbone }
  object { Plate(array[5] { <-22, 92>, <22, 92>, <26, 126>, <0, 156>, <-26, 126> }, 0, 14, 7) Dull() }
  Greebles(<0, 14, 116>, <11, 0, 14>, 22)
  #for (Side, -1, 1, 2)
    #for (Hold, -76, 70, 29)
      #if (Between(0, 1) > .2)
        union {
          Slab(<0, 0, 0>, <13, 12, 13>, 3, 3)
          #for (Rib, -8, 8, 4) box { <-11, 0, Rib - .6>, <11, 12.8, Rib + .6> } #end
          Dull()
          rotate y * Between(-6, 6) translate <Side * 20, -4, Hold>
        }
      #else
        Scrap(<Side * 20, 0, Hold>, <12, 0, 12>, 9, 9)
      #end
    #end
    union { Pod(<Side * 17, 0, 0>, 13, -96, -136) Nozzle(<Side * 17, 0, -136>, 12, 15) Dull() }
  #end
}
