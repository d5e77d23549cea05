/*SPRITES
size: [84, 96]
shear: 0.5
grime: 1.2
keys: {turns: false, altitude: 5}
sprites:
  office_block: {declare: {DAMAGE: 0, WRECKED: 0}}
  office_block_damaged: {declare: {DAMAGE: 2, WRECKED: 0}}
  office_block_wreck: {declare: {DAMAGE: 0, WRECKED: 1}}
*/
// An office block that the garrison has made a command post, and the rubble that it falls to.
#include "garrison.inc"
#include "scars.inc"

#declare Height = 54;
#declare Masonry = Plain(Rgb(150, 146, 142), Matte)

#if (WRECKED)
  #declare Rubble = union {
    object { Gash(<0, 0, 0>, <37, 0, 32>) scale <1, .02, 1> texture { Charred } }
    #for (Lump, 1, 130)
      #local Out = sqrt(Between(0, 1));
      box {
        -1, 1 scale <Between(1.4, 6), .8, Between(1.4, 4)> rotate <Between(-35, 35), Between(0, 360), Between(-25, 25)>
        translate vrotate(x * Out, y * Between(0, 360)) * <30, 0, 25> + y * (11 - 10 * Out)
        Plain(rgb <1, .95, .92> * Between(.03, .2), Matte)
      }
    #end
    #for (Along, -30, 30, 6)
      box { <Along - 1, 0, 22>, <Along + 1, Between(6, 30), 24> }
      box { <Along - 3, 0, -24>, <Along + 3, Between(2, 11), -22> }
    #end
    box { <-30, 8, 22>, <12, 10, 24> }
    texture { Charred }
  }
  #declare Ruin = Smouldering(Rubble, <0, 0, 0>, 24, 30)
#else
  #declare Block = union {
    box { <-30, 0, -23>, <30, Height, 23> Sooty(Rgb(104, 110, 120)) }
    #for (Floor, 0, Height - 9, 9)
      #for (Bay, -27, 27, 6)
        #local Lamps = (Between(0, 1) > .25 + .25 * DAMAGE ? Between(.3, .8) : .02);
        box { <Bay - 2.2, Floor + 2.6, -23.2>, <Bay + 2.2, Floor + 7.6, -22> Plain(rgb <1, .55, .13> * Lamps,
                                                                                    finish { emission Lit }) }
      #end
    #end
    #for (Bay, -30, 30, 12) box { <Bay - .8, 0, -24.2>, <Bay + .8, Height, -22> texture { Masonry } } #end
    #for (Side, -1, 1, 2)
      box { <Side * 28, Height - 2, -24>, <Side * 31, Height + 2, 24> Hazard(7) }
      box { <-31, Height - 2, Side * 21>, <31, Height + 2.1, Side * 24.3> Hazard(7) }
      Vent(<-16, Height + 2, Side * 9>, 7, 5, 5)
    #end
    object { Slab(<10, Height, 0>, <13, 4, 15>, 1.4, 4) Enamel(Pitch) }
    union {  // the dish
      cone { 0, 2, y * 3.4, 11 open Enamel(Rgb(214, 214, 210)) }
      Around(cylinder { <10.6, 3.4, 0>, y * 10, .5 texture { Gunmetal } }, 3, 0)
      sphere { y * 10, 1.4 Enamel(Scarlet) }
      rotate <-16, 0, 22> translate <10, Height + 8, 0>
    }
  }
  #declare Ruin = Scarred(Block, array[2] { <-12, 9, 4>, <18, 6, -10> })
#end

#declare Model = object { Ruin translate -z * 12 }
