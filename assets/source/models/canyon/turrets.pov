/*SPRITES
headings: 16
shear: 0.2
grime: 0.4
declare: {DAMAGE: 0, DECK: 20}
keys: {altitude: 3}
sprites:
  hauler_turret: {size: [46, 54], declare: {RADIUS: 9, GUNS: 2, BORE: 1}}
  mortar_turret: {size: [52, 56], declare: {RADIUS: 10, GUNS: 1, BORE: 3.6, DECK: 7}}
  juggernaut_gun: {size: [66, 74], declare: {RADIUS: 14, GUNS: 2, BORE: 1.7}}
  juggernaut_flak: {size: [122, 134], declare: {RADIUS: 26, GUNS: 4, BORE: 2.1, DECK: 26}}
*/
// The raiders' turrets: one arrowhead shape in several sizes, each at the height of its deck.
#include "raiders.inc"

#declare Model = union {
  union {
    cylinder { 0, y * .15, 1 texture { Gunmetal } }
    object {
      Facets(array[6] { <.5, .1, .9>, <1, .1, -.1>, <.62, .1, -1>, <-.62, .1, -1>, <-1, .1, -.1>, <-.5, .1, .9> },
             <0, .8, -.2>)
    }
    scale RADIUS
    Armour(White)
  }
  Both(object { Slab(<.82, .1, -.1> * RADIUS, <.22, .42, .55> * RADIUS, RADIUS * .12, RADIUS * .12) Armour(Yellow) })
  Slab(<0, .2, -.4> * RADIUS, <.32, .64, .5> * RADIUS, RADIUS * .14, RADIUS * .14)
  Slab(<0, .1, .66> * RADIUS, <.62, .55, .26> * RADIUS, RADIUS * .12, RADIUS * .1)
  Eye(<0, .82, -.24> * RADIUS, <.13, .08, .2> * RADIUS, EyeRed)
  Vent(<0, .85, -.66> * RADIUS, RADIUS * .15, RADIUS * .1, 3)
  #for (Gun, 1, GUNS) Barrel(<(Gun - (GUNS + 1) / 2) * BORE * 3.5, RADIUS * .42, RADIUS * .7>, BORE, RADIUS * 1.45) #end
  Armour(Navy)
  translate y * DECK
}

/*PAINT
<path transform="scale($RADIUS)" d="M.3 .1 .62-.2V0L.3 .3Z M.3 .5 .62 .2V.6L.3 .9Z" fill="#2c62b4"/>
*/
