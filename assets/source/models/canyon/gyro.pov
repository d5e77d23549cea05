/*SPRITES
size: [78, 78]
headings: 16
declare: {DAMAGE: 0}
keys: {altitude: 32, rotor: {sprite: rotor, at: [[0, 0]]}}
*/
// An armed autogyro, with a fat pod between twin booms. The mast is at the pivot.
#include "raiders.inc"

#declare Model = union {
  object {
    Loft(array[6] { <25, 1, 1, 0>, <21, 5, 4, 0>, <12, 8.4, 6.4, 0>, <1, 8.6, 7, 0>, <-8, 6, 5, 0>, <-13, 3, 3, 0> },
         1.1)
    Armour(White)
  }
  Canopy(<0, 3.8, 15>, <4, 3.4, 5.6>, Rgb(255, 130, 0))
  Slab(<0, 4, -2>, <3.6, 5, 7>, 1.6, 2)
  Vent(<0, 9.1, -5.6>, 1.8, 2, 3)
  sphere { 0, 1 scale <10, .6, .8> translate -z * 15 texture { Steel } }
  object { Slab(<0, 1, -28>, <16, 1.6, 3.6>, 1, 1) Armour(White) }
  Both(union {
    Wing(array[3] { <5, 8, -6, 2>, <16, 6, -6, 1.7>, <29, 1, -6, 1> })
    object {
      Loft(array[5] { <15, 1.4, 1.4, 0>, <10, 3.6, 3.4, 0>, <-3, 3.6, 3.4, 0>, <-16, 1.8, 2, 0>, <-33, 1.2, 3, 1> }, .9)
      translate <16, 1, 0>
    }
    Barrel(<15, 1, 13>, .7, 12)
    Barrel(<17.2, 1, 13>, .7, 12)
    Vent(<16, 4.6, 2>, 1.5, 3.4, 4)
    Missile(<23, -.4, -3>, 1.2, 14, Red)
    Missile(<27, -.4, -5>, 1.2, 14, Red)
    Eye(<3, 2, 22>, <.9, .9, 1.1>, EyeRed)
    Armour(Blue)
  })
  Armour(Navy)
}

/*PAINT
<path d="M4-8 9-12V-7L4-3Z M0 24H5V32H0Z" fill="#2c62b4"/>
<path d="M12-11H20V-8H12Z M12 26H20V29H12Z" fill="#fab814"/>
<path d="M20 1H30V3.6H20Z M12 9H20V13H12Z" fill="#eef2f4"/>
<path class="seam" d="M3 2H9M9-7V6M0-8H8M9 25V32"/>
*/
