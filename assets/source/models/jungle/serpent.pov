/*SPRITES
size: [46, 46]
headings: 12
declare: {WRECKED: 0, HEAD: 0}
keys: {altitude: 30}
sprites:
  serpent: {size: [66, 66], zoom: 1.3, declare: {HEAD: 1}}
  serpent_coil: {}
*/
// The feathered serpent's head, and one link of its body.
#include "relic.inc"

#if (HEAD)
  #declare Model = SerpentHead(Ivory)
#else
  #declare Model = union {
    Oval(0, <7, 4, 18>, Obsidian)
    Both(union {
      Plume(<5, 1, 8>, 126, 20, 3.8, Gold, Coral)
      Plume(<5, 0, 1>, 144, 18, 3.6, Gold, Turquoise)
    })
    #for (Band, -1, 1)
      Oval(<0, 2 + Band, Band * 7.6>, <10, 6, 6.4>, Gold)
      Oval(<0, 3 + Band, Band * 7.6 + .8>, <8.8, 5.8, 5.2>, Ivory)
      Plume(<0, 8.6 + Band, Band * 7.6 + 5>, 180, 12, 3.4, Obsidian, Turquoise)
    #end
  }
#end
