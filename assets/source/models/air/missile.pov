/*SPRITES
size: [12, 24]
grime: 0
keys: {flames: [[0, 9.5, 3]]}
sprites:
  missile: {declare: {HOMING: 0, TRIM: "#ffc414"}}
  missile_homing: {declare: {HOMING: 1, TRIM: "#10d8c0"}}
*/
// The players' missiles, coloured like their pickups. The homing one is slimmer, with canards and a seeker.
#include "airframe.inc"

#declare Calibre = (HOMING ? 1.5 : 2);

#declare Model = union {
  object {
    Loft(array[5] { <10, .1, .1, 0>, <7.6, .75, .75, 0>, <4, 1, 1, 0>, <-5, 1, 1, 0>, <-8.4, .85, .85, 0> }, 1)
    scale <Calibre, Calibre, 1>
    Painted(rgb .9, Gloss)
  }
  Both(union {
    Wing(array[2] { <1, -2, -8, .5>, <3.8, -7, -9.6, .3> })
    #if (HOMING) Wing(array[2] { <1, 5.4, 2, .4>, <3.2, 2.4, 1.4, .2> }) #end
  })
  #if (HOMING) Eye(<0, .6, 8>, <1, 1, 1.6>, EyeCyan) #end
  cone { -z * 8, Calibre * .8, -z * 10, Calibre * .65 texture { Steel } }
  Plain(TRIM, Gloss)
}

/*PAINT
<path d="M0-11H3V-4H0Z M0 3H3V4.6H0Z" fill="$TRIM"/>
<path d="M0-4H3V-3.2H0Z" fill="#23252e"/>
*/
