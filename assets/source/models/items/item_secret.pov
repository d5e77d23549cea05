/*SPRITES
size: [34, 34]
frames: 8
keys: {turns: false, fps: 12}
*/
// The rare jewel: a sapphire star set in gold, which makes a fifth of a turn in each loop.
#include "pickup.inc"

#declare Tints = array[4] { <.75, 1, 1>, <.02, .42, 1>, <.1, .9, 1>, <.01, .12, .62> }
#declare Outline = Star(5, 13.4, 6.8)

#declare Model = union {
  union {
    object { Tapered(Star(5, 15.4, 8.2), 1.4, .86) translate -y * 1.4 texture { Gold } }
    // Each side of a point is cut into a crown facet and a girdle facet.
    #for (I, 0, 9)
      #local Here = <Outline[I].u, 0, Outline[I].v>;
      #local Next = <Outline[mod(I + 1, 10)].u, 0, Outline[mod(I + 1, 10)].v>;
      #local Shoulder = (mod(I, 2) ? Next : Here) * .42 + y * 4.4;
      triangle { Here, Next, Shoulder Enamel(rgb Tints[mod(I, 2) + 1]) }
      triangle { (mod(I, 2) ? Here : Next), Shoulder, y * 6 Enamel(rgb Tints[mod(I, 2) * 3]) }
    #end
    rotate y * 72 * PHASE
    Wobble()
  }
  Glint(<-5, 0, 6>, .125)
  Glint(<7, 0, -4>, .625)
}
