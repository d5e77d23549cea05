/*SPRITES
size: [50, 52]
shear: 0.2
headings: 16
grime: 0.4
declare: {WRECKED: 0}
keys: {altitude: 2}
*/
// The tank's wedge turret, at the height of the hull's ring.
#include "army.inc"

#declare Model = union {
  intersection {
    Slab(<0, 0, .6>, <7.8, 4.6, 8>, 2.2, 2.4)
    #for (Side, -1, 1, 2) plane { <Side, .8, .85>, 0 translate <Side * 2.6, 2.4, 8.6> } #end
  }
  // Ammunition bustle, mantlet and gun.
  Slab(<0, 0, -8.2>, <5.2, 3.4, 2.2>, .9, .8)
  object { Slab(<0, 0, 7.6>, <2.5, 4, 2>, .9, .6) texture { Gunmetal } }
  Barrel(<0, 2.4, 8>, 1.15, 14)
  cylinder { <0, 2.4, 15>, <0, 2.4, 17>, 1.45 Enamel(Ivory) }
  cylinder { <0, 2.4, 19.8>, <0, 2.4, 22.2>, 1.7 texture { Steel } }
  Hatch(<-2.2, 4.8, -2>, 2.3)
  box { <1.6, 4, .2>, <3.4, 5.3, 2> Lamp(WarningLight) }
  // Smoke dischargers.
  Both(union {
    #for (Tube, 0, 1) cylinder { <6.5, 1.8, -5 + Tube * 1.7>, <9, 2.8, -4 + Tube * 1.7>, .7 } #end
    texture { Steel }
  })
  Livery(Ivory)
  translate y * 7
}

/*PAINT
<path d="M3.4-8 8-3V.4L3.4-4.4Z" fill="#b42a14"/>
<path class="seam" d="M0 5H6"/>
*/
