/*SPRITES
size: [104, 140]
facing: 180
shear: 0.2
grime: 0.9
declare: {WRECKED: 0}
keys: {turns: false, altitude: 5}
sprites:
  castor: {declare: {DAMAGE: 0}}
  castor_damaged: {declare: {DAMAGE: 1}}
  castor_wrecked: {declare: {DAMAGE: 2}}
*/
// The body of Castor, the brawler: square-shouldered and horned.
#include "walker.inc"
#include "scars.inc"

#declare Body = union {
  object { Chassis }
  union {
    Slab(<0, Deck, -6>, <23, 11, 28>, 5, 9)
    #for (Plate, 0, 2) Slab(<0, Deck - 2, -34 - Plate * 8>, <25 - Plate * 4, 11 - Plate * 2, 6>, 3, 4) #end
    object { Slab(<0, 0, 0>, <20, 12, 17>, 5, 9) rotate x * 10 translate <0, Deck - 3, 34> }
    Both(Slab(<34, Deck - 6, 30>, <12, 7, 13>, 3, 5))
    Sooty(Yellow)
  }
  Reactor(<0, Deck + 11, -10>, EyeAmber, min(DAMAGE, 1))
  Both(union {
    Vent(<9, Deck + 11.2, 11>, 5, 3.4, 4)
    Vent(<9, Deck + 9.2, -35>, 6, 2, 2)
    object { Blade(array[4] { <14, 42, 5, 6>, <21, 52, 4.4, 5>, <20, 61, 2.6, 3>, <15, 68, .2, .2> })
             translate y * Deck texture { Steel } }
    object { Eye(<0, 0, 0>, <5, 1.6, 1.8>, EyeRed) rotate y * 24 translate <8, Deck + 10, 27> }
    #for (Stack, 0, 1)
      cylinder { <24, Deck, -44 - Stack * 8>, <27 - Stack * 2, Deck + 13, -48 - Stack * 8>, 3.4 open texture { Steel } }
    #end
    cylinder { <34, Deck, 30>, <34, Deck + 1.4, 30>, 8 texture { Gunmetal } }
  })
}

#declare Model = object {
  Scarred(Body, array[6] { <-13, 6, -33>, <14, 5, 12>, <6, 5, -46>, <-12, 6, 14>, <16, 5, -27>, <-8, 5, 36> })
  translate -y * Deck
}

/*PAINT
<path d="M0-52H3V-18H0Z M0-29 21-36V-27L0-21Z M17-16H24V28H17Z M0 38H5V58H0Z M12 38H17V58H12Z" fill="#22242a"/>
<path d="M17-8 24-14V-9L17-3Z M17 2 24-4V1L17 7Z M17 12 24 6V11L17 17Z M17 22 24 16V21L17 27Z" fill="#ffc410"/>
<path class="seam" d="M0-17H20M0-5H17M0 28H20M10-50V-36M24-36H46"/>
<path class="rivets" d="M15.4-14V26M2-39H16"/>
*/
