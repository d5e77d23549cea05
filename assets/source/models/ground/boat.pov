/*SPRITES
size: [70, 70]
shear: 0.2
headings: 16
grime: 0.45
declare: {WRECKED: 0}
keys: {altitude: 2, wake: true}
*/
// A fast gunboat. Its gun stands amidships, ahead of the bridge.
#include "army.inc"

// The deck's outline, extruded between two heights and drawn in by Inset.
#macro Planform(Bottom, Top, Inset)
  prism {
    Bottom, Top, 14, <0, 32>, <4.6, 24>, <8.4, 13>, <10.4, 0>, <10.4, -16>, <9.6, -26>, <7.6, -28.4>,
    <-7.6, -28.4>, <-9.6, -26>, <-10.4, -16>, <-10.4, 0>, <-8.4, 13>, <-4.6, 24>, <0, 32>
    scale <1 - Inset / 11, 1, 1 - Inset / 24>
  }
#end

#declare Superstructure = union {
  Slab(<0, 3, -13>, <6.4, 4.4, 6.6>, 1.5, 2.2)
  object { Slab(<0, 6.4, -11>, <4.9, 2.6, 3.8>, 1.5, 1.8) Glass(Rgb(10, 120, 150)) }
  Slab(<0, 8.4, -12>, <3.8, 1.2, 3.2>, .6, 1.2)
  // Radome and mast.
  sphere { <0, 9.8, -13.4>, 1.7 Enamel(Ivory) }
  cylinder { <-4.4, 10, -16.6>, <4.4, 10, -16.6>, .45 texture { Gunmetal } }
  sphere { <0, 10.4, -16.6>, .7 Lamp(WarningLight) }
}

#declare Model = union {
  object { Planform(0, 2, 0) texture { Gunmetal } }
  difference { Planform(1, 3.8, .5) Planform(3, 5, 1.7) }
  object { Planform(1, 3.1, 1.7) Livery(Rgb(84, 82, 80)) }
  object { Superstructure }
  cylinder { y * 3, y * 4.4, 6.2 texture { Gunmetal } }
  // The foredeck's ridge carries missile hatches.
  Loft(array[4] { <29, .2, .2, 3>, <21, 3.2, 1.8, 3>, <12, 5, 2.4, 3>, <7, 4.6, 1, 3> }, 1.3)
  Vent(<0, 4.2, -23.6>, 2.4, 2.6, 3)
  Both(union {
    // An armoured sponson, then the hatches, a torpedo in its clamp and a water jet.
    Slab(<9, 1.4, -7>, <2.4, 3.6, 7>, 1.2, 2)
    Vent(<9, 5.1, -7>, .8, 3, 3)
    #for (Row, 0, 1) Hatch(<1.7, 4.9, 11 + Row * 3.2>, 1.2) #end
    object { Missile(<0, 0, 0>, 1.35, 12, Red) rotate y * 5 translate <6.6, 5, -26> }
    Slab(<6.8, 3, -22>, <2, 3.7, .7>, .5, .2)
    Nozzle(<4.4, 1.4, -27.5>, 2.2, 2.8)
  })
  Livery(Ivory * .9)
}

/*PAINT
<path d="M0-26 7-20 8-15.6 0-21.6ZM0 9H3.4V11H0Z" fill="#b42a14"/>
<path d="M7-9 12-12V-5L8-2ZM8 8 12 5V13L8 16ZM3 15H7V20H3Z" fill="#84683a"/>
<path class="seam" d="M6.6-8V8M5-7H9M6 7H9.6M0 20H9"/>
*/
