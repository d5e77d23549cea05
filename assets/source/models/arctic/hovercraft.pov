/*SPRITES
size: [74, 74]
shear: 0.2
headings: 8
declare: {WRECKED: 0}
keys: {altitude: 4, wake: true}
*/
// An assault hovercraft: a ribbed skirt, rocket boxes, and two ducted fans at the stern.
#include "livery.inc"

#declare DuctedFan = union {
  cylinder { 0, y * 2, 7 texture { Black } }
  torus { 7.2, 1.5 scale <1, 1.6, 1> translate y * 2 Livery(Crimson) }
  object { Around(box { <-1.1, 0, 1>, <1.1, .3, 6.4> rotate z * 25 translate y * 2.6 }, 6, 0) texture { Steel } }
  sphere { y * 3, 1.9 Enamel(Bone) }
  rotate -x * 22
}

#declare Model = union {
  union {
    #for (Rib, 0, 350, 10)
      #declare Round = vrotate(z, y * Rib);
      sphere { <select(Round.x, -16, 16) * pow(abs(Round.x), .6), 1.4, Round.z * 25>, 3.8 }
    #end
    Plain(Rgb(44, 44, 50), Satin)
  }
  object { Slab(<0, 1, 0>, <15, 5, 24>, 2, 9) Livery(Ash) }
  Slab(<0, 5, 0>, <8, 3, 15>, 1.6, 3)
  object { Plate(array[5] { <0, 26>, <8, 19>, <7, 10>, <-7, 10>, <-8, 19> }, 6, 10, 3) Livery(Crimson) }
  Both(union {
    Glare(<3.2, 9.8, 18>, 2.6, 55)
    object { DuctedFan translate <9.4, 9, -19> }
    Slab(<12, 5, 1>, <3, 4, 7>, 1, 1)
    #for (Tube, -1.3, 1.3, 2.6) Fang(<12 + Tube, 7.4, 8>, <12 + Tube, 7.4, 13>, 1.2) #end
  })
  Livery(Charcoal)
}

/*PAINT
<path d="M9-4H15V-1.6H9Z" fill="#ce1614"/>
<path class="seam" d="M9 2H15M9 5H15"/>
*/
