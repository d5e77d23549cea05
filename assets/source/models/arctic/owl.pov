/*SPRITES
size: [116, 70]
facing: 180
grime: 0.4
declare: {WRECKED: 0}
keys: {turns: false, altitude: 44, flame_direction: 0, flames: [[-7, -24, 5], [7, -24, 5]]}
sprites:
  owl: {declare: {DAMAGE: 0}}
  owl_damaged: {declare: {DAMAGE: 0.8}}
*/
// A stealth wing with two great sensor discs for eyes, and a fan of flaps for feathers.
#include "livery.inc"

#declare Quill = Plate(array[5] { <-3.4, 0>, <3.4, 0>, <3.8, -17>, <0, -25>, <-3.4, -19> }, 0, 1.8, 2)

#declare Model = union {
  Plate(array[7] { <0, 25>, <15, 17>, <14, -8>, <5, -22>, <-5, -22>, <-14, -8>, <-15, 17> }, 0, 8, 7)
  #for (Scale, 0, 2)
    object { Plate(array[5] { <-5, 3>, <5, 3>, <6, -1>, <0, -5>, <-6, -1> }, 7, 10.4 - Scale * .6, 2)
             translate -z * (1 + Scale * 6) Scorched(Ash, DAMAGE) }
  #end
  object { Plate(array[4] { <0, 32>, <3.4, 21>, <0, 13>, <-3.4, 21> }, 5, 11, 3) Livery(Bone) }  // beak
  Both(union {
    Plate(array[6] { <10, 15>, <30, 21>, <48, 11>, <54, -2>, <32, 1>, <10, -7> }, 2, 6, 5)
    #for (Flap, 0, 5)
      object {
        Quill scale <1, 1, .86 + Flap * .04> rotate -y * Flap * 5
        translate <16 + Flap * 5.6, Flap * .2, Flap * 1.2 - 3>
        Scorched(Crimson, DAMAGE)
      }
      object { Quill scale <.9, 1, .5> rotate -y * Flap * 6 translate <17 + Flap * 5.7, 2.4, Flap * 1.2 - 1>
               Scorched(Ash, DAMAGE) }
    #end
    cone { <8, 6, 13>, 7.6, <8, 10, 13>, 6.8 Livery(Bone) }
    cylinder { <8, 6, 13>, <8, 10.2, 13>, 5.2 texture { Black } }
    torus { 3.2, 1.2 translate <8, 10, 13> Lamp(Amber) }
    object { Plate(array[3] { <0, 15>, <20, 5>, <8, 3> }, 10, 13, 2) Livery(Crimson) }  // brow
    Vent(<29, 7.4, 10>, 4.6, 3, 3)
    Barrel(<23, 1, 14>, 1.2, 15)
    Barrel(<38, 1, 10>, 1.2, 14)
    Nozzle(<7, 2, -18>, 3.6, 6)
  })
  Scorched(Charcoal, DAMAGE)
}

/*PAINT
<path d="M40-16 43-14.6V0H40Z M45-13 46.4-12V0H45Z" fill="#e2ded0"/>
<path d="M16-17 30-21 39-16.4V-13L30-17.4 16-13.6Z" fill="#ce1614"/>
<path class="seam" d="M21-14V0M36-14V-2"/>
*/
