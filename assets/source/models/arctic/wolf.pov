/*SPRITES
headings: 16
grime: 0.3
declare: {WRECKED: 0}
sprites:
  wolf: {size: [54, 54], declare: {ALPHA: 0}, keys: {altitude: 30, flames: [[-3, 18, 3.4], [3, 18, 3.4]]}}
  wolf_alpha:
    size: [82, 82]
    zoom: 1.4
    headings: 8
    declare: {ALPHA: 1}
    keys: {altitude: 34, flames: [[-4.2, 25, 4.6], [4.2, 25, 4.6]]}
*/
// A pack hunter with a wolf's head and wings that reach forward like claws. The leader wears a pale mane and guns.
#include "livery.inc"

#if (ALPHA)
  #declare Coat = Charcoal * .6;
  #declare Mask = Bone;
#else
  #declare Coat = Charcoal;
  #declare Mask = Ash;
#end

#declare Model = union {
  Loft(array[5] { <8, 3, 2.4, 0>, <2, 5.4, 4, 0>, <-6, 4.4, 3.4, 0>, <-12, 5, 3, 0>, <-15, 4.6, 2.4, 0> }, 1.2)
  // The skull and muzzle.
  object {
    Plate(array[8] { <1.5, 22>, <2.8, 15>, <6, 10>, <3.6, 3>, <-3.6, 3>, <-6, 10>, <-2.8, 15>, <-1.5, 22> }, 1, 5, 3)
    Livery(Mask)
  }
  #for (Hackle, 0, 2)
    object { Plate(array[4] { <0, 3>, <2.4, 0>, <0, -4.6>, <-2.4, 0> }, 3.6, 6 - Hackle * .5, 2.2)
             translate -z * (1 + Hackle * 4.6) Livery(Crimson) }
  #end
  Both(union {
    Plate(array[5] { <3, 1>, <12, -1>, <18, 4>, <18, -6>, <4, -12> }, -1, 1.8, 2.6)
    object { Plate(array[5] { <15, 1>, <14.6, 17>, <20, 6>, <20.6, -4>, <16.6, -12> }, 0, 3, 2.4) Livery(Crimson) }
    object { Plate(array[3] { <2.4, 6>, <6.4, 9>, <8.6, -1> }, 3.6, 6, 1.6) Livery(Crimson) }  // ear
    Plate(array[4] { <4, -10>, <10, -17>, <9.4, -21>, <4, -15.6> }, 1, 2.6, 1.2)
    Glare(<2.7, 4.8, 11.8>, 2.5, 32)
    Fang(<3, 1, 14>, <3.6, 1, 23>, 1.2)
    Nozzle(<3, 0, -14>, 2.5, 4.4)
    Vent(<8.4, 2.5, -5>, 1.7, 2.2, 3)
    #if (ALPHA)
      Barrel(<11, 0, -2>, .9, 15)
      #for (Tuft, 0, 2)
        object { Plate(array[3] { <-2, 0>, <2, 0>, <0, -11> }, 0, 1.8, 1.5) rotate -y * (10 + Tuft * 17)
                 translate <11 + Tuft * 3.6, -1, -7 + Tuft * 2.6> Livery(Bone) }
      #end
    #end
  })
  Livery(Coat)
}

/*PAINT
<path d="M11 1 13 0V8L11 9Z" fill="#e2ded0"/>
<path d="M0-22H1.4L1-19.4H0Z M1.4-14 5.4-10 4-8.6 1-11Z" fill="#16161c"/>
<path class="seam" d="M0-18V-5M5 1 6 10"/>
*/
