/*SPRITES
size: [140, 150]
facing: 180
shear: 0.15
grime: 0.8
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 5}
sprites:
  mammoth: {frames: 3, keys: {fps: 15}}
  mammoth_damaged: {frames: 2, declare: {DAMAGE: 0.85}, keys: {fps: 12}}
  mammoth_wreck: {declare: {WRECKED: 1}}
*/
// The Mammoth, a tunnelling cruiser that backs away up its own swath. Its drills are parts, at x = 34 and z = 72.
#include "livery.inc"

#declare Hull = union {
  Slab(<0, 4, -6>, <36, 16, 58>, 6, 12)
  // The hump, in overlapping plates, and the ring for the turret.
  #for (Band, 0, 2)
    object { Slab(<0, 14, -22 - Band * 14>, <25 - Band * 3, 14 - Band * 2.5, 9>, 4, 5) Scorched(Ash, DAMAGE) }
    Vent(<0, 28.2 - Band * 2.5, -24 - Band * 14>, 11 - Band * 2, 2.6, 3)
  #end
  cone { y * 18, 22, y * 27, 18 }
  torus { 18, 1.2 translate y * 27 texture { Steel } }
  // The skull, and a trunk of jointed pipe that ends in a gun.
  object {
    Plate(array[8] { <9, 58>, <23, 44>, <25, 28>, <14, 19>, <-14, 19>, <-25, 28>, <-23, 44>, <-9, 58> }, 16, 28, 8)
    Scorched(Crimson, DAMAGE)
  }
  #for (Joint, 0, 5)
    cone { z * 4.6, 6.4 - Joint * .45, 0, 7.6 - Joint * .45 translate <0, 25 - Joint * 2, 42 + Joint * 4.6>
           Scorched(Ash, DAMAGE) }
  #end
  Both(union {
    Caterpillar(<52, 0, 26>, <13, 12, 30>, 6, PHASE)
    Caterpillar(<52, 0, -39>, <13, 12, 30>, 6, PHASE)
    #for (Bogie, -39, 26, 65)
      object { Slab(<47, 11, Bogie>, <12, 8, 15>, 3.4, 5) Scorched(Crimson, DAMAGE) }
      Vent(<47, 19.2, Bogie - 4>, 5, 4, 4)
    #end
    cylinder { <20, 12, -7>, <62, 12, -7>, 3.4 texture { Steel } }
    Slab(<34, 6, 48>, <11, 15, 9>, 3, 3)  // a drill's gearbox
    Glare(<13, 28, 38>, 6, 48)
    #for (Stack, 0, 2)
      cylinder { <29, 16, -24 - Stack * 10>, <30, 30, -26 - Stack * 10>, 3.6 texture { Steel } }
      cylinder { <30, 29, -26 - Stack * 10>, <30, 30.4, -26 - Stack * 10>, 2.5 texture { Black } }
      cylinder { <25 + Stack * 3, 21 - Stack, -16>, <25 + Stack * 3, 21 - Stack, 24>, 1.1 texture { Steel } }
    #end
  })
  Scorched(Charcoal, DAMAGE)
}

#declare Model = #if (WRECKED) Gutted(Hull, <-4, 0, 2>, <26, 29, 32>) #else object { Hull } #end

/*PAINT
<path d="M36-36H59V-32H36Z M36 29H59V33H36Z M7-27 22-33V-29L7-23Z" fill="#e2ded0"/>
<path d="M7-40 14-47 21-36 15-31Z" fill="#1a1a20"/>
<path d="M24-52H44M0 60H26" stroke="#e8b422" stroke-width="4"/>
<path d="M24-52H44M0 60H26" stroke="#151515" stroke-width="4" stroke-dasharray="3"/>
<path class="seam" d="M0-20V-42M15 14V58M40-14V-38M40 27V52"/>
<path class="rivets" d="M0 17H20M0 32H17M0 46H14M55-16V-36M55 29V50"/>
*/
