/*SPRITES
size: [98, 98]
zoom: 1.15
headings: 16
grime: 0.9
keys: {altitude: 30, rotor: {sprite: rotor, at: [[0, 0]]}}
*/
// An attack helicopter. The mast is at the pivot; rotor.pov is the blades.
#include "airframe.inc"

#declare Airframe = union {
  Loft(array[8] { <26, .8, .8, 0>, <22, 3.8, 3, 0>, <13, 6, 5, 0>, <2, 7, 6.5, 0>, <-8, 5.8, 5.5, 0>,
                  <-16, 3, 3.2, 1>, <-28, 1.9, 2.2, 2>, <-39, .9, 1, 3> }, 1.2)
  object { Wing(array[2] { <0, -30, -37, 1.1>, <8, -36, -40, .6> }) rotate z * 80 translate y * 2 }
  Both(union {
    object { Wing(array[3] { <3, 7, -5, 2>, <13, 4.5, -5, 1.6>, <22, 3, -4, 1> }) translate y * 1.5 }
    object { Wing(array[2] { <0, -26, -32, 1>, <9, -29.5, -33.5, .6> }) translate y * 2 }
    Pod(<6, 4.5, 0>, 3.2, 6, -10)
    // Cheek armour.
    Slab(<5.6, -1, 13>, <2.4, 3.8, 6>, 1.6, 1.8)
  })
  Painted(Rgb(226, 186, 112), Bright)
}

#declare RocketPod = union {
  Pod(0, 2.6, 9, -6)
  cylinder { z * 5, z * 6.4, 2.65 Plain(Rgb(255, 190, 20), Satin) }
  #for (I, -1, 1)
    cone { z * 8.5, .8, z * 12, .1 translate <I * 1.3, 1 - abs(I) * .6, 0> Plain(Rgb(230, 40, 16), Gloss) }
  #end
}

#declare Model = union {
  object { Airframe }
  Canopy(<0, 3.2, 18.4>, <2.6, 2.6, 3.8>, Rgb(0, 170, 200))
  Canopy(<0, 4.8, 10.6>, <3.1, 3, 4.2>, Rgb(0, 170, 200))
  // Gearbox, mast, drive shaft and tail rotor.
  Slab(<0, 4, -2>, <3.2, 4.4, 7.4>, 1.4, 1.6)
  Vent(<0, 8.5, -6>, 1.5, 2, 3)
  cone { y * 8, 2.8, y * 11, 1.6 texture { Steel } }
  cylinder { <0, 5.6, -10>, <0, 4.2, -31>, .6 texture { Steel } }
  box { <2, 3, -41>, <2.7, 4, -31> }
  Both(union {
    Barrel(<1, -1.5, 23>, .6, 9)
    Eye(<2.2, 1.6, 23>, <.8, .8, 1>, EyeRed)
    Intake(<6, 4.5, 6>, 2.6)
    object { Nozzle(0, 2.5, 4) rotate -y * 18 translate <6, 4.5, -9.6> }
    Vent(<6.2, 7.8, -4>, 1.2, 2.4, 3)
    object { RocketPod translate <13.4, -.4, 0> }
    Missile(<18.4, -.4, -4>, 1, 14, Rgb(230, 40, 16))
    Slab(<22, 0, 0>, <1.2, 2.8, 6.4>, .8, .9)
    Barrel(<22, 1, 5>, .5, 7)
  })
  texture { Graphite }
}

/*PAINT
<path d="M0 13 6 9V14L0 18Z M0-27H6V-22H0Z M10-6H14.5L12 6H9Z M3-12 9-16V-11L3-8Z M5 27H10V34H5Z" fill="#8a4a22"/>
<path d="M0 21H3V24.5H0Z M17.5-5H20V5H17.5Z" fill="#d0281a"/>
<path class="seam" d="M3-2H9M3 7.5H9M0 11H5M0 19H3M9 2.4H21M16-4V5M0 30.5 9 32"/>
*/
