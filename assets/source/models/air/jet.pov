/*SPRITES
size: [56, 64]
frames: 9
grime: 0.2
keys: {turns: false, altitude: 44, flames: [[-4.4, 25, 5], [4.4, 25, 5]]}
sprites:
  jet: {declare: {HULL: "#ff2214", DARK: "#8c0a10", TRIM: "#ffc82a", CANOPY: "#10b4ff"}}
  jet_blue: {declare: {HULL: "#1c84ff", DARK: "#0c2c96", TRIM: "#7af4ff", CANOPY: "#ffb414"}}
*/
// The players' fighter. Its frames bank from hard left to hard right.
#include "parts.inc"

#declare Airframe = union {
  Loft(array[7] { <28, .05, .05, 0>, <23, 1.8, 1.5, .3>, <15, 3.4, 2.8, .8>, <5, 4.2, 3.8, 1>, <-6, 3.6, 4, 1>,
                  <-17, 2.2, 2.8, 1>, <-25, .4, .5, 1> }, 1.15)
  Both(union {
    Wing(array[4] { <2, 17, -17, 1.8>, <8.5, 3, -16, 2>, <21, -8, -17, 1>, <23, -10, -17.5, .6> })
    // Canard, tailplane, fin and engine.
    object { Wing(array[2] { <2, 19.5, 11.5, .9>, <9.6, 12, 9.5, .4> }) translate y * 1.2 }
    object { Wing(array[2] { <6, -15, -24, 1>, <15, -24, -28, .4> }) translate -y * .8 }
    object { Wing(array[2] { <0, -9, -21, .8>, <9.5, -20, -25, .3> }) rotate z * 64 translate <6.6, 2.6, 0> }
    object {
      Loft(array[5] { <6, 2.3, 1.8, 0>, <2, 2.9, 2.7, 0>, <-7, 3.2, 3.2, 0>, <-15, 3, 3, 0>, <-21, 2.5, 2.5, 0> }, .8)
      translate <5.2, 1.1, 0>
    }
  })
  Painted(HULL, finish { Gloss diffuse .95 emission .12 * Lit })
}

#declare Model = union {
  object { Airframe }
  object {
    Loft(array[5] { <19.5, .1, .1, 2.6>, <16, 1.7, 1.7, 2.9>, <11.5, 2.4, 2.6, 3.3>, <7, 1.9, 2, 3.6>,
                    <4, .2, .3, 4.2> }, 1)
    Glass(CANOPY)
  }
  Both(union {
    Nozzle(<4.4, 1, -21>, 2.6, 4.5)
    Slab(<5.3, 0, 6.2>, <2.1, 2.4, 1.2>, .6, .5)
    Vent(<5.2, 4.3, -5>, 1.1, 2.2, 3)
    Barrel(<11.4, .2, -3>, .55, 8.5)
    Missile(<16.4, -1.4, -9>, .95, 11.5, TRIM)
    // Wing-tip pod and its lamp.
    object {
      Loft(array[4] { <0, .05, .05, 0>, <-7, 1.2, 1.2, 0>, <-16, 1.3, 1.3, 0>, <-22, .2, .2, 0> }, 1)
      translate x * 22.6
      Plain(rgb .9, Gloss)
    }
    sphere { 0, 1 scale <.7, .7, 1.8> translate <22.6, 1, -12> Glow(CANOPY) }
    texture { Gunmetal }
  })
  rotate z * (4 - FRAME) * 11
}

/*PAINT
<path d="M8.5 13H22V18H8.5Z M2.4-6H3.4V18H2.4Z" fill="$DARK"/>
<path d="M8.5-3.4 22 8.4V12.4L8.5 2.6Z M0-4H1.3L.9 22H0Z M5.5-16 11-11V-8L5.5-12Z M10 19 15.4 24V28.4L10 23Z
         M0-29H2V-23H0Z" fill="#fffaf0"/>
<path d="M8.5 3.4 22 13V14L8.5 5Z M3.4 9H7V10.4H3.4Z" fill="$TRIM"/>
<path d="M2.3 17.5H7.4V21H2.3Z" fill="#444955"/>
<path class="seam" d="M9 13H20M15 13V17M8.6 1V17M0-23H3M3-2H8M2.4 3H3M3 14H8M2.6-9 2.4 17"/>
*/
