/*SPRITES
grime: 0.9
declare: {WRECKED: 0}
keys: {turns: false, altitude: 30}
sprites:
  wreckage: {size: [100, 100], zoom: 0.88, frames: 12, declare: {WHOLE: 1}, keys: {fps: 10}}
  wreckage_shard: {size: [38, 38], frames: 12, declare: {WHOLE: 0}, keys: {fps: 14}}
*/
// A module torn from the ring station, and a scrap of its plating. Each looks the same after half a turn.
#include "fleet.inc"

#if (FRAME = 0)
  #declare Hoop = torus { 12.4, 1 rotate x * 90 texture { Steel } }
  #declare Torn = union {
    #for (Stave, 0, 11)
      #local Length = Between(14, 29);
      union {
        prism { 12.4, 13.4, 6, <-3.4, 0>, <3.4, 0>, <3.4, Length - Between(0, 7)>, <Between(-2, 2), Length>,
                <-3.4, Length - Between(0, 7)>, <-3.4, 0>
                pigment {
                  gradient z scale 30 turbulence .05
                  color_map { [.2 Ceramic] [.21 Gold] [.3 Gold] [.31 Ceramic] [.5 Ceramic] [.85 rgb .04] }
                }
                finish { Bright } }
        cylinder { y * 11.6, <Between(-3, 3), Between(9, 14), Between(28, 38)>, .6 texture { Steel } }
        rotate z * Stave * 30
      }
    #end
    #for (Station, 20, 27, 7) object { Hoop translate z * Station } #end
    cylinder { 0, z * 24, 8.6 Glow(pigment { wrinkles scale 5 color_map { [.4 rgb .01] [.7 rgb <1, .22, .01>] } }) }
    cylinder { 0, z * 2.4, 14.4 Plain(Carbon, Gloss) }
    FoilTank(<8, 12, 8>, 3.2, 4)
    cylinder { x * 12, x * 22, 1.2 texture { Steel } }
    object { SolarWing(8, 11, 4) rotate <12, 14, 0> translate <27, 0, 3> }
  }
  #declare Scrapped = union {
    object { Plate(array[5] { <-7, 0>, <7, 0>, <8, 9>, <2, 7>, <-4, 15> }, 0, 1.6, 1.2) Plain(Ceramic, Bright) }
    box { <-7, 0, 0>, <7, 1.8, 1.8> texture { Foil } }
    cylinder { <4, 0, 0>, <6, 0, 15>, .7 texture { Steel } }
    cylinder { <-8, 0, 1>, <-5, 0, 14>, .5 Glow(rgb <1, .25, .01>) }
    rotate -x * 14
  }
  #if (WHOLE) #declare Piece = Around(Torn, 2, 0) #else #declare Piece = Around(Scrapped, 2, 0) #end
#end

#declare Model = object { Piece rotate -y * PHASE * 180 rotate <30, 40, 0> }
