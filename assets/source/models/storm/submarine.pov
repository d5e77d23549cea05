/*SPRITES
size: [130, 130]
headings: 6
shear: 0.15
declare: {WRECKED: 0}
keys: {altitude: 2, wake: true}
*/
// A missile submarine with a shark's lines: sail forward, silos aft.
#include "navy.inc"

#declare Casing = union {
  Loft(array[7] { <62, .4, .4, 0>, <53, 5.6, 4, 0>, <36, 12, 7.4, 0>, <10, 15, 9, 0>, <-22, 14, 8, 0>, <-44, 7.6, 5, 0>,
                  <-58, 2.4, 2, 0> }, 1.3)
  Both(union {
    Wing(array[2] { <3, -38, -53, 2.2>, <21, -52, -58, .8> })
    Wing(array[2] { <8, 40, 24, 2>, <25, 17, 14, .6> })
  })
  Painted(Rgb(132, 146, 162), Bright)
}

#declare Model = union {
  object { Casing }
  object { House(<0, 4, -13>, <10, 6, 25>, 1.2, 4) Livery(Slate) }
  Both(union {
    #for (Silo, -31, 5, 9)
      object { House(<4.4, 10.4, Silo>, <3, 1.4, 3.4>, 0, .8) RedLead() }
    #end
    #for (Gill, 0, 3) box { <10.4, 0, 26 - Gill * 3.4>, <14, 6.2, 27.3 - Gill * 3.4> texture { Black } } #end
    Eye(<4.6, 4.2, 46>, <1.2, 1, 3>, EyeAmber)
    object { Wing(array[2] { <2, 28, 20, 1.2>, <13, 23, 19, .6> }) translate y * 15 Enamel(Haze) }
  })
  object {
    Loft(array[4] { <38, .6, 6, 9>, <32, 4.4, 10, 9>, <20, 4.4, 10, 9>, <10, .5, 4, 9> }, .7)
    Plain(Rgb(52, 60, 74), Satin)
  }
  box { <-2.4, 18, 29>, <2.4, 19.3, 31.4> Lamp(Cabin) }
  #for (Scope, 20, 25, 5) cylinder { <0, 18, Scope>, <0, 24, Scope>, .9 texture { Steel } } #end
  object { Blade(array[3] { <0, -38, .1, 5>, <0, -52, 1.4, 13>, <0, -59, .1, 9> }) Enamel(Red) }
}

/*PAINT
<path d="M16 44H24V60H16Z M19-30H26V-12H19Z" fill="#c42406"/>
<path d="M0-63H12V-40L0-52Z M0 40H3V58H0Z" fill="#242a36"/>
<path d="M0-52 12-40V-37L0-49Z M17-30H19V-12H17Z M14 44H16V60H14Z" fill="#eef0ea"/>
<path class="seam" d="M0-38H14M9-12H17M9 2H17M9 16H17M9 30H15M0 42H9"/>
*/
