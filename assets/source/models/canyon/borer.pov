/*SPRITES
size: [68, 68]
keys: {turns: false, altitude: 4}
declare: {DAMAGE: 0, RISING: 0}
sprites:
  borer_rising: {frames: 8, declare: {RISING: 1}, keys: {fps: 12, loop: false}}
  borer: {frames: 4, keys: {fps: 20}}
  borer_wreck: {declare: {DAMAGE: 2}}
*/
// A tunnelling machine that screws its way up through the sand, and opens its jaws round a gun.
#include "raiders.inc"

#declare Risen = (RISING ? (FRAME + 1) / FRAMES : 1);
#declare Gape = max(0, Risen * 2 - 1);

#declare Digging = seed(3);
#declare Spoil = union {
  #for (Clod, 1, 46)
    box {
      -1, 1 scale 1.2 + rand(Digging) * 2.2 rotate <rand(Digging), rand(Digging), 0> * 90
      translate vrotate(x * (20 + rand(Digging) * 8) * (.45 + .55 * Risen), y * Clod * 137.5) - y * 2
    }
  #end
  Plain(Rgb(150, 106, 66), Matte)
}

#declare Head = union {
  cone { -y * 8, 19, y * 5, 16 Armour(Blue) }
  object { Around(cone { <0, 2, 16>, 3, <6, 4, 25>, 0 }, 12, PHASE * 30) texture { Steel } }
  cylinder { 0, y * 5.2, 12.6 texture { Black } }
  #if (WRECKED) Scrap(y * 6, <9, 0, 9>, 9, 6) #else Eye(y * 5, <6.4, 3, 6.4>, EyeRed) #end
  Around(object {
    Facets(array[4] { <0, 14, -9>, <8, 6, 1>, <0, 6, 7>, <-8, 6, 1> }, <0, 14, 1>)
    translate z * (8.6 + Gape * 5)
    Armour(White)
  }, (WRECKED ? 2 : 5), Risen * 144 + 36)
}

#declare Model = union {
  object { Spoil }
  object { Head scale .35 + .65 * Risen }
}
