/*SPRITES
size: [48, 48]
headings: 16
keys: {altitude: 30, flames: [[0, 16, 5]]}
sprites:
  dart: {declare: {HULL: "#d6dee4", STRIPE: "#00c4b0", VISOR: "#ff3810"}}
  dart_red: {declare: {HULL: "#ff5a10", STRIPE: "#ffe9b0", VISOR: "#ffe040"}}
*/
// The common fighter: a split nose and forward-swept blades on a dark frame.
#include "airframe.inc"

#declare Frame = union {
  Loft(array[5] { <13, .3, .3, 0>, <8, 2.4, 2, 0>, <0, 4, 3, 0>, <-8, 4, 3, 0>, <-13, 2.9, 2.6, 0> }, 1)
  Both(union {
    Wing(array[3] { <2, 0, -11, 1.2>, <9, -2.5, -12, 1>, <16, 2, -4, .5> })
    Barrel(<7.4, .3, -3>, .55, 10)
    Vent(<5.2, 2.6, -6>, 1.1, 2.6, 3)
  })
  Nozzle(<0, 0, -12.5>, 3, 4)
  texture { Graphite }
}

#declare Armour = union {
  Facets(array[6] { <0, 3, 3.5>, <3.4, 2, -.5>, <3, 2, -9>, <0, 2.8, -13>, <-3, 2, -9>, <-3.4, 2, -.5> },
         <0, 5.4, -3>)
  Both(union {
    // Nose prong, wing and tail fin.
    Facets(array[5] { <1.2, 0, 19>, <4.4, 0, 9>, <6, .5, 0>, <3.2, 2, -1.5>, <1.3, 1.6, 8> }, <3, 3.2, 5>)
    Facets(array[6] { <6.4, 1, -2.5>, <12.5, .6, 0>, <17.4, 0, 12>, <18, 0, -1>, <11.5, .6, -10>, <6.4, 1, -9> },
           <13, 3.2, -3.6>)
    Facets(array[4] { <3, 2, -9>, <6.4, 2, -10>, <9, 4, -18.5>, <3.6, 2, -13.5> }, <5, 4.2, -12>)
  })
  Painted(HULL, Bright)
}

#declare Model = union {
  object { Frame }
  object { Armour }
  Eye(<0, 2.3, 6.4>, <1.6, 1.6, 3.8>, VISOR)
}

/*PAINT
<path d="M11-1 19 1V-13H15Z M0 5 4 1.5V4.5L0 8Z M5 14H10V19H5Z" fill="$STRIPE"/>
<path d="M9.4 0 10.6-1 18 4 17 5Z M0-20H4V-14L0-12Z" fill="#20232c"/>
<path class="seam" d="M6.4 6.6H11.5L16 3.5M9 2V9.5M2-6 5.4-4"/>
*/
