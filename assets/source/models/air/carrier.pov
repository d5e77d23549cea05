/*SPRITES
size: [68, 60]
facing: 180
frames: 6
keys: {turns: false, fps: 15, altitude: 30}
*/
// An unarmed lifter on four ducted fans, with its cargo glowing in a pod on its back.
#include "airframe.inc"

#declare Hull = Painted(Rgb(240, 240, 234), Gloss)
#declare Orange = Plain(Rgb(255, 140, 20), Gloss)

#macro Fan(At, Radius)
  union {
    cylinder { -y * 2, -y, Radius texture { Black } }
    torus { Radius, 1.5 scale <1, 1.5, 1> texture { Orange } }
    #for (I, 0, 4)
      box { <0, 0, -1>, <Radius, .1, 1> rotate x * 20 rotate y * 72 * (I + PHASE) Plain(rgb .3, Satin) }
    #end
    sphere { 0, Radius * .28 texture { Hull } }
    translate At
  }
#end

#declare Model = union {
  union {
    Loft(array[7] { <26, 1, 1, 0>, <23.5, 6, 4, 0>, <15, 11, 6.5, 0>, <0, 14, 7, 0>, <-13, 12, 6.5, 0>,
                    <-21, 7, 4, 0>, <-25, 4, 2, 0> }, .8)
    Both(union {
      Wing(array[2] { <8, 16, 4, 2.4>, <18, 14, 7, 1.8> })
      Wing(array[2] { <8, -5, -17, 2.4>, <17, -9, -16, 1.8> })
      object { Wing(array[2] { <0, -16, -25, 1.2>, <8, -22, -27.5, .6> }) rotate z * 50 translate <4, 2, 0> }
    })
    texture { Hull }
  }
  Canopy(<0, 3.8, 18.4>, <5.2, 3.2, 4.2>, Rgb(20, 150, 255))
  Vent(<0, 5.9, -17.5>, 3, 2, 3)
  Both(union { Fan(<22, 1, 10.5>, 6) Fan(<22, 1, -12.5>, 7) })
  // The pod, in its clamps.
  cylinder { <0, 0, -1>, <0, 7.4, -1>, 10.4 texture { Gunmetal } }
  torus { 9.6, 1 translate <0, 7.6, -1> texture { Steel } }
  Eye(<0, 7.6, -1>, <8.6, 5, 8.6>, <1, .55, .03> * (1.1 + .3 * sin(2 * pi * PHASE)))
  #for (I, 0, 3)
    object { Slab(<0, 6, 9.4>, <1.6, 5, 2.6>, .8, .6) rotate y * (45 + I * 90) translate -z texture { Graphite } }
  #end
}

/*PAINT
<path d="M0-27H8V-23.2H0Z M9-12 14-11V13L10 14Z M4 23H12V28H4Z M0-13.6H10V-11.6H0Z" fill="#2a8ee0"/>
<path d="M0 13.4H9" stroke="#f4c020" stroke-width="2"/>
<path d="M0 13.4H9" stroke="#1a1a1a" stroke-width="2" stroke-dasharray="1.3"/>
<path class="seam" d="M6-14V-22M0 21H8M5 15V21M10-5H14M10 7H14"/>
*/
