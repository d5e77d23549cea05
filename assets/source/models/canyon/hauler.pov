/*SPRITES
size: [56, 140]
shear: 0.2
keys: {turns: false, altitude: 5}
sprites:
  hauler: {declare: {DAMAGE: 0}}
  hauler_damaged: {declare: {DAMAGE: 1}}
  hauler_wreck: {size: [72, 140], declare: {DAMAGE: 2}}
*/
// An armoured road tanker, which only ever drives north. Its turret stands at the pivot.
#include "raiders.inc"

#declare Tank = union {
  cylinder { <0, 8, -46>, <0, 8, 14>, 14 }
  #for (End, -46, 14, 60) sphere { 0, 14 scale <1, 1, .5> translate <0, 8, End> } #end
  scale <1, .75, 1>
  Armour(White)
}
#declare Holes = union { Gash(<4, 0, -30>, <7, 0, 9> * DAMAGE + .1) Gash(<-7, 0, -14>, <5, 0, 6>) }

#declare Rig = union {
  object { Slab(<0, 2, -12>, <16, 5, 44>, 1, 3) Armour(Navy) }
  Breached(Tank, Holes)
  #if (DAMAGE) Furnace(<0, 6, -26>, <11, 2, 19>) #end
  #for (Hoop, -42, -18, 12)
    torus { 14, .8 rotate x * 90 translate <0, 8, Hoop> scale <1, .75, 1> texture { Steel } }
  #end
  Slab(<0, 8, 0>, <12, 11, 12>, 3, 5)
  Socket(y * 19, 6.6)
  union {
    Slab(<0, 3, 0>, <13, 14, 9>, 3, 3)
    object { Slab(<0, 3, 15>, <9, 9, 9>, 2.4, 3) Armour(White) }
    Vent(<0, 12.2, 16>, 3.4, 4.6, 5)
    box { <-8, 15, 6>, <8, 16.4, 8.4> Lamp(rgb EyeAmber) }
    Both(union {
      Facets(array[4] { <0, 2, 33>, <19, 2, 23>, <18, 5, 19>, <0, 7, 24> }, <6, 7, 26>)
      Tyre(<13, 5, 13>, 5.4, 3)
      cylinder { <13, 4, -10>, <14, 21, -11>, 1.7 texture { Steel } }
      Armour(Yellow)
    })
    rotate y * WRECKED * 24
    translate z * 33
  }
  Both(union {
    #for (Axle, -46, -22, 12) Tyre(<18, 5, Axle>, 5.4, 3) #end
    Tyre(<18, 5, 18>, 5.4, 3)
    Slab(<17, 4, -1>, <5, 7, 11>, 2, 2)
    box { <8, 6, -57>, <14, 7.6, -54> Lamp(rgb EyeRed) }
  })
  Armour(Blue)
}

#declare Model = union { object { Rig } #if (WRECKED) Scrap(y, <26, 0, 52>, 16, 6) #end }

/*PAINT
<path d="M0 14H4V54H0Z M0-58H2.4V-42H0Z" fill="#2c62b4"/>
<path d="M4 44 15 48V52L4 48Z" fill="#d62c14"/>
<path d="M0-37H7V-28H0Z M15-6H22V-2H15Z M15 2H22V6H15Z" fill="#eef2f4"/>
<path class="rivets" d="M8 14V50"/>
*/
