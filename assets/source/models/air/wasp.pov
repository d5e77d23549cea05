/*SPRITES
size: [60, 60]
headings: 16
keys: {altitude: 30, flames: [[0, 8, 5]]}
*/
// A twin-boom attack plane, built round its guns.
#include "airframe.inc"

#declare Airframe = union {
  Loft(array[6] { <20, .6, .6, 0>, <16, 2.8, 2.6, 0>, <9, 4.2, 4, .5>, <2, 4.4, 4.2, .5>, <-2, 3.8, 3.6, .5>,
                  <-5, 3, 3, .5> }, 1.3)
  Both(union {
    Wing(array[4] { <2, 7, -3, 1.8>, <10, 7, -4, 1.9>, <21, 5.5, -1, 1.1>, <24, 2, -2.5, .5> })
    // Boom, tailplane and fin.
    object {
      Loft(array[6] { <13, 2.3, 2.3, 0>, <10, 3, 3, 0>, <2, 3, 3.2, 0>, <-7, 1.9, 2.2, 0>, <-16, 1.3, 1.6, 0>,
                      <-23, .3, .4, 0> }, 1.1)
      translate <10, .8, 0>
    }
    object { Wing(array[2] { <0, -17, -21.5, .9>, <10, -14.5, -20, .9> }) translate y * 1.2 }
    Facets(array[4] { <10.5, 1.5, -12>, <15, 4, -19>, <15, 4, -22.5>, <10.5, 1.5, -20> }, <12, 4, -18>)
  })
  Painted(Rgb(140, 222, 240), Bright)
}

#declare Model = union {
  object { Airframe }
  Canopy(<0, 3.2, 10>, <2.5, 2.6, 5.2>, Rgb(255, 50, 0))
  Vent(<0, 4.8, .5>, 1.5, 2.4, 3)
  Nozzle(<0, .5, -5>, 3, 3.6)
  Both(union {
    Barrel(<1.4, -1, 15>, .55, 9)
    Intake(<10, .8, 13>, 2.7)
    Slab(<10, 2.4, 3.5>, <1.8, 2.4, 4>, .9, .9)
    Eye(<10, 4.7, 5>, <.7, .5, 1.2>, EyeAmber)
    Missile(<15.6, -1.2, 0>, .9, 12, Rgb(230, 40, 16))
    Missile(<19, -1.2, -1>, .9, 11, Rgb(230, 40, 16))
    Blade(array[3] { <23.4, -6, .1, .1>, <23.4, 0, 1.1, 1.8>, <23.4, 10, .05, .1> })
  })
  texture { Graphite }
}

/*PAINT
<path d="M7 4H13V6.5H7Z M7 9H13V11.5H7Z M16-8H19L17 4H14Z M0-21H4V-15L0-16.5Z"
      fill="#1a1d22"/>
<path d="M12 18.5H16V23H12Z M7-13.5H13V-10.5H7Z" fill="#ff7818"/>
<path d="M19-8H22L20 4H17Z M7 6.5H13V9H7Z" fill="#fff"/>
<path d="M4 .5H7V5H4Z M0 19.5 9 18V22H0Z" class="shade"/>
<path class="seam" d="M4 .5H7M13 1 23-.5M0-4H4.5M0 19.5 9 18M4.5 16V21M7-8.5H13"/>
*/
