/*SPRITES
size: [216, 160]
facing: 180
grime: 0.4
declare: {WRECKED: 0, DAMAGE: 0, SPREAD: 1}
keys: {turns: false, altitude: 4}
sprites:
  seraph_folded: {size: [110, 116], declare: {SPREAD: 0}}
  seraph: {}
  seraph_damaged: {declare: {DAMAGE: 1}}
*/
// The Ark's heart, which fights on without it: the greatest of the warping craft, with eight scythes round one eye.
#include "scythe.inc"

#if (DAMAGE)
  #declare Cyan = rgb <1, .1, .005>;
  #declare Ceramic = Rgb(176, 168, 160);
#end

// A scythe on its arm, with barbs along its back.
#macro Pinion(Size, Turn, Height)
  union {
    Scythe(Size, 0)
    #for (Barb, 0, 5)
      object {
        Facets(array[3] { <-2, 0, 1>, <1.8, 0, 1>, <5, 0, -5.6> }, <.6, 1.6, -1>)
        translate -z * 15.6 rotate -y * (14 + Barb * 17) translate ScytheHub + y scale Size
        #if (DAMAGE & mod(Barb, 2)) texture { Charred } #else texture { Foil } #end
      }
    #end
    rotate y * Turn
    translate vrotate(z * (12 + 10 * SPREAD), y * (Turn + 60)) + y * Height
  }
#end

#declare Model = union {
  Both(union {
    Pinion(1.5 + .5 * SPREAD, -8 + SPREAD * 16, 0)
    Pinion(1.3 + 1.3 * SPREAD, 24 + SPREAD * 28, -8)
    #if (!DAMAGE) Pinion(1.2 + .9 * SPREAD, 60 + SPREAD * 36, -16) #end
    Pinion(1.1 + .4 * SPREAD, 100 + SPREAD * 38, -22)
    Barrel(<7, 6, 20>, 1.6, 12 + SPREAD * 14)
  })
  torus { 27 + 16 * SPREAD, 1 translate -y * 24 Glow(Cyan) }
  Around(object { Slab(<0, -26, 27 + 16 * SPREAD>, <3, 5, 3>, 1, 1) Plain(Pewter, Satin) }, 20, 0)
  cone { 0, 27, y * 14, 21 Plain(Carbon, Gloss) }
  Around(union {
    object { Plate(array[4] { <0, 14>, <6.4, 20>, <0, 33>, <-6.4, 20> }, 12, 7, 3) Plain(Ceramic, Bright) }
    cylinder { <0, 15, 15>, <0, 10, 27>, 1.6 rotate y * 22.5 texture { Foil } }
  }, 8, 0)
  torus { 14, 2 translate y * 17 texture { Foil } }
  Eye(y * 16, <12.6, 7, 12.6>, Cyan)
  sphere { 0, 1 scale <1.8, 1, 8> translate y * 23 pigment { rgb 0 } }
}
