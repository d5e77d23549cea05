/*SPRITES
size: [54, 56]
shear: 0.25
grime: 0.9
keys: {turns: false}
sprites:
  radar: {frames: 16, declare: {WRECKED: 0}, keys: {altitude: 4, fps: 10}}
  radar_wreck: {declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A search radar on a bunker. The dish makes one turn in a loop of the frames.
#include "army.inc"

#declare Bunker = union {
  Slab(<0, 0, 0>, <19, 4, 19>, 2.2, 6)
  Around(union {
    Slab(<0, 0, 22>, <3.4, 5, 4.4>, 1.3, 1)
    sphere { <0, 5, 23>, 1 Lamp(WarningLight) }
    Livery(Slate)
  }, 4, 45)
  Around(Vent(<0, 4.1, 14.2>, 4.4, 1.6, 2), 4, 0)
  cylinder { 0, y * 4.4, 10.6 texture { Gunmetal } }
  torus { 10.6, .7 translate y * 4.4 texture { Steel } }
  cone { y * 4, 5.4, y * 8, 3 Livery(Slate) }
  Livery(Sand * .8)
}

// A shallow bowl that opens upwards from the origin, cut from a sphere.
#declare Curvature = 19;
#declare DishRadius = 14;
#declare RimHeight = Curvature - sqrt(Curvature * Curvature - DishRadius * DishRadius);
#declare Dish = union {
  intersection {
    sphere { y * Curvature, Curvature + .6 }
    sphere { y * Curvature, Curvature inverse }
    plane { y, RimHeight }
    bounded_by { sphere { y * RimHeight, DishRadius + 1 } }
    #if (WRECKED) texture { Charred } #else
      texture {
        pigment {
          radial frequency 12
          color_map { [.07 Rgb(110, 112, 120)] [.07 Rgb(250, 246, 232)] }
        }
        finish { Matte emission .12 * Lit }
      }
    #end
  }
  torus { DishRadius + .3, .65 translate y * RimHeight Enamel(Red) }
  cylinder { 0, y * .6, 2.4 texture { Steel } }
  // Three struts hold the feed horn at the focus.
  Around(cylinder { <0, RimHeight, DishRadius>, y * 12, .42 texture { Gunmetal } }, 3, 60)
  sphere { y * 12, 1.5 Enamel(Red) }
  scale <1.2, 1, .9>
}

#if (WRECKED)
  #declare Ruin = union {
    difference { object { Bunker } Gash(<-7, 0, 6>, <10, 0, 9>) Gash(<-17, 0, -16>, <6, 0, 6>) texture { Charred } }
    box { <-16, 0, -12>, <12, .6, 16> texture { Gunmetal } }
    difference {
      object { Dish }
      Gash(<-10, 0, 8>, <11, 0, 10>)
      texture { Charred }
      scale <.9, .7, .9> rotate <10, -20, -8> translate <6, 5, -7>
    }
    Scrap(<-7, 3, 6>, <8, 0, 8>, 8, 4.4)
  }
  #declare Model = Smouldering(Ruin, <-6, 0, 5>, 8, 12)
#else
  #declare Model = union {
    object { Bunker }
    union {
      object { Dish rotate x * 36 translate <0, 13, -1> }
      // The drive, which also balances the dish.
      object { Slab(<0, 7, -5>, <3.4, 4, 6>, 1, 1) Plain(Slate, Satin) }
      rotate y * (PHASE * 360 + 202.5)
    }
  }
#end

/*PAINT
<path d="M0-19H7V-16.8H0ZM0 16.8H7V19H0ZM16.8-7H19V7H16.8Z" fill="#84683a"/>
<path class="seam" d="M7-19V-9M7 19V9M9-7H19M9 7H19"/>
*/
