/*SPRITES
size: [104, 150]
facing: 180
shear: 0.2
grime: 0.8
declare: {WRECKED: 0}
keys: {turns: false, altitude: 5}
sprites:
  pollux: {declare: {DAMAGE: 0}}
  pollux_damaged: {declare: {DAMAGE: 1}}
  pollux_wrecked: {declare: {DAMAGE: 2}}
*/
// The body of Pollux, the marksman: a beetle's shell, with fins that sweep back.
#include "walker.inc"
#include "scars.inc"

#declare Body = union {
  object { Chassis }
  union {
    Loft(array[7] { <56, 4, 2, 0>, <46, 14, 7, 0>, <26, 19, 10, 0>, <0, 26, 13, 0>, <-26, 24, 12, 0>, <-48, 12, 8, 0>,
                    <-66, .6, .6, 0> }, .8)
    Both(union {
      Blade(array[4] { <16, -22, 8, 14>, <25, -42, 8, 12>, <30, -58, 5, 7>, <29, -72, .2, .2> })
      Blade(array[4] { <14, 16, 6, 11>, <24, 32, 7, 9>, <24, 48, 4, 5>, <18, 62, .2, .2> })
      Slab(<36, -6, 0>, <11, 7, 12>, 3, 4)
    })
    Sooty(Cobalt)
    translate y * Deck
  }
  Reactor(<0, Deck + 13, -10>, EyeCyan, min(DAMAGE, 1))
  #for (Plate, 0, 2)
    object { Slab(<0, Deck + 4, -31 - Plate * 8>, <8 - Plate * 1.6, 10 - Plate * 2, 4.4>, 2, 2) Enamel(Pitch) }
    box { <-3, Deck, -32 - Plate * 8>, <3, Deck + 14.2 - Plate * 2, -30 - Plate * 8> Lamp(rgb EyeCyan) }
  #end
  Both(union {
    Vent(<13, Deck + 11.4, 9>, 3.4, 4.4, 4)
    #for (Lens, 0, 1) Eye(<4 + Lens * 6, Deck + 10.4 - Lens, 22 - Lens * 3>, <2.2, 1.6, 2.2>, EyeCyan) #end
  })
}

#declare Model = object {
  Scarred(Body, array[6] { <13, 6, -31>, <-9, 5, 13>, <-24, 4, -44>, <11, 6, 14>, <-14, 6, -28>, <23, 4, 34> })
  translate -y * Deck
}

/*PAINT
<path d="M0-58H5V70H0Z M17 28 36 42V49L17 35Z M20 54H36V74H20Z M14-46H32V-40H14Z" fill="#eef2f6"/>
<path d="M0-27 17-23V-15L0-17Z M20-12H28V24H20Z" fill="#161c2c"/>
<path class="seam" d="M0-34H18M0-2H26M0 24H24M8 26V60M19-12V24"/>
<path class="rivets" d="M7-50V-28M17.6-10V22"/>
*/
