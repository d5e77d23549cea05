/*SPRITES
size: [48, 48]
headings: 16
keys: {altitude: 30, flames: [[-3.6, 10, 3], [3.6, 10, 3]]}
*/
// A tailless manta in warning colours, with horns and a sting.
#include "airframe.inc"

#declare Hide = union {
  Both(union {
    Wing(array[5] { <0, 13, -9, 3.4>, <5, 11, -7, 2.8>, <11, 6, -4, 1.9>, <16.5, 0, -5.5, 1.1>, <20.5, -9, -9.4, .3> })
    Blade(array[4] { <5, 5, 1.6, 3.4>, <5.4, 10, 1.8, 2.8>, <5, 14, 1.3, 1.6>, <3, 19, .05, .1> })
  })
  Painted(Rgb(255, 204, 10), Bright)
}

#declare Model = union {
  object { Hide }
  // The armoured spine ends in the sting.
  Facets(array[6] { <0, 1, 14>, <3.2, 2.6, 7>, <2.8, 2.6, -2>, <0, 1, -10>, <-2.8, 2.6, -2>, <-3.2, 2.6, 7> },
         <0, 6, 3>)
  object {
    Blade(array[4] { <0, -3, 1, 4>, <0, -9, 1.5, 2.4>, <0, -13, .9, 1.2>, <0, -20, .05, .1> })
    Plain(rgb .7, Satin)
  }
  Both(union {
    object { Eye(0, <.9, .9, 2.4>, EyeRed) rotate -y * 24 translate <1.6, 3.9, 7.6> }
    Pod(<3.6, 1, 0>, 1.9, 0, -7.5)
    Nozzle(<3.6, 1, -7.5>, 1.8, 2.6)
    Vent(<6.6, 2.7, 1.5>, .9, 2, 3)
    Barrel(<10, 0, 3>, .45, 7.5)
  })
  texture { Graphite }
}

/*PAINT
<path d="M11.5-7 13.5-5 10.5 5H8Z M15.5-3 17-1 14.5 6H12.5Z M18.5 2 22 10H16.5Z"
      fill="#17161c"/>
<path d="M4 4.5 11 2 17 4V9H4Z" fill="#7a3c00" opacity=".5"/>
<path class="seam" d="M4 4.5 11 2 17 4M7-8 16.5 1.5M8-6.5V3"/>
*/
