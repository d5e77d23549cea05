/*SPRITES
size: [100, 100]
headings: 6
declare: {WRECKED: 0}
keys: {altitude: 34}
*/
// A four-engined flying boat that sows mines.
#include "navy.inc"

#declare Model = union {
  union {
    Loft(array[7] { <34, .8, .8, 0>, <29, 5, 4, 0>, <18, 7.6, 6, 0>, <0, 7.6, 6, 0>, <-14, 5, 4.4, 1>,
                    <-28, 2.6, 2.6, 3>, <-37, 1, 1, 4> }, 1.15)
    Both(union {
      object { Wing(array[4] { <0, 13, -5, 3>, <14, 14, -4, 3>, <36, 9, -3, 1.9>, <45, 4, -1, .7> }) translate y * 6 }
      object { Wing(array[2] { <0, -25, -36, 1.5>, <17, -29, -36, 1> }) translate y * 5 }
    })
    Painted(Haze, Bright)
  }
  Canopy(<0, 4.6, 21>, <4, 3.4, 6>, Rgb(255, 150, 0))
  Dome(<0, 4, -12>, 2.8)
  Vent(<0, 9.2, 5>, 2.4, 4, 4)
  Both(union {
    #for (Engine, 0, 1)
      #local Mount = <14 + Engine * 12, 8, 0 - Engine * 2>;
      Pod(Mount, 3.4, 19, -3)
      Intake(Mount + z * 19, 2.8)
      sphere { 0, 1 scale <5.8, 5.8, .7> translate Mount + z * 21 Plain(Brass, Gloss) }
      Vent(Mount + <0, 3.5, 8>, 1.3, 3, 3)
    #end
    object { Loft(array[4] { <17, .2, .2, 0>, <11, 2.4, 2, 0>, <-3, 2.2, 2, 0>, <-13, .2, .2, 0> }, 1.2)
             translate x * 37 Enamel(Red) }
    object { Blade(array[3] { <17, -23, .1, 5>, <17, -32, 1.8, 10>, <17, -40, .1, 5> }) Enamel(Red) }
    Barrel(<1.6, 1, 31>, .6, 9)
  })
  texture { Graphite }
}

/*PAINT
<path d="M32-14H46V6H32Z M0-35H8V-26L0-29Z M0 19H6V23H0Z" fill="#d42412"/>
<path d="M34.6-14H36.6V6H34.6Z" fill="#fff"/>
<path d="M4 1H32V6H4Z M0 33H17V37H0Z" fill="#46546a"/>
<path class="seam" d="M8-14V5M20-14V5M0-8H32M0 26H4M9 27V36"/>
*/
