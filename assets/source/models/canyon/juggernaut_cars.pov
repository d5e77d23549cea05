/*SPRITES
size: [206, 216]
shear: 0.2
grime: 0.9
keys: {turns: false, altitude: 4}
sprites:
  juggernaut_flak_car: {declare: {CAR: 0, DAMAGE: 0}}
  juggernaut_flak_car_damaged: {declare: {CAR: 0, DAMAGE: 1}}
  juggernaut_rocket_car: {declare: {CAR: 1, DAMAGE: 0}}
  juggernaut_rocket_car_damaged: {declare: {CAR: 1, DAMAGE: 1}}
  juggernaut_siege_car: {declare: {CAR: 2, DAMAGE: 0}}
  juggernaut_siege_car_damaged: {declare: {CAR: 2, DAMAGE: 1}}
  juggernaut_car_wreck: {declare: {CAR: 0, DAMAGE: 2}}
  juggernaut_siege_car_wreck: {declare: {CAR: 2, DAMAGE: 2}}
*/
// The Juggernaut's three cars, which differ in what they carry. They face north, and so fire over their tails.
#include "train.inc"

#declare Holes = union {
  Gash(<-30, 0, -58>, <13, 0, 17>) Gash(<32, 0, 40>, <12, 0, 20>) Gash(<34, 0, -40>, <9, 0, 12>)
  #if (WRECKED) Gash(<0, 0, 0>, <40, 0, 52>) Gash(<-18, 0, 58>, <22, 0, 22>) #end
}

#macro FlakDeck()
  union {
    cone { y * 18, 38, y * 26, 32 Armour(Navy) }
    torus { 31, 1.6 translate y * 26 texture { Steel } }
    Around(box { <-1.6, 22, 33>, <1.6, 25, 36> Lamp(rgb EyeCyan) }, 12, 15)
    #for (End, -62, 62, 124)
      Slab(<0, 18, End>, <35, 9, 18>, 4, 8)
      Both(Fan(<17, 27.4, End>, 10))
      Both(Machinery(<41, 20, End * .25>, <41, 20, End * 1.2>, 7))
      Both(Machinery(<30, 20, End * .42>, <30, 20, End * .7>, 2))
    #end
    Armour(White)
  }
#end

#macro Silos()
  union {
    Slab(<0, 18, 0>, <9, 13, 76>, 4, 5)
    #for (Along, -57, 57, 38)
      Vent(<0, 31.2, Along>, 3.4, 10, 6)
      Both(union {
        object { Slab(<26, 18, Along>, <16, 9, 17.4>, 3, 5) Armour(White) }
        #for (Tube, 0, 3)
          #local Mouth = <20 + mod(Tube, 2) * 12, 27, Along - 6.4 + div(Tube, 2) * 12.8>;
          cylinder { Mouth, Mouth + y * .3, 5.2 texture { Black } }
          torus { 5.2, .7 translate Mouth texture { Steel } }
          cone { Mouth, 3.6, Mouth + y * 7, .4 Enamel(Red) }
        #end
      })
    #end
    Armour(Navy)
  }
#end

// A rail gun as long as its car. The muzzle is at z = -96.
#macro SiegeGun()
  union {
    object { Slab(<0, 18, 50>, <27, 20, 31>, 7, 12) Armour(White) }
    Fan(<0, 38.4, 62>, 10)
    Vent(<0, 38.2, 38>, 13, 7, 5)
    box { <-4, 20, -92>, <4, 29, 22> Lamp(rgb EyeCyan * .8) }
    #for (Coil, -58, 10, 17) object { Slab(<0, 18, Coil>, <19, 19, 4>, 5, 1) Armour(Yellow) } #end
    Both(union {
      object { Slab(<9, 20, -38>, <6, 14, 62>, 3, 4) Armour(White) }
      Slab(<12, 20, -88>, <9, 16, 12>, 4, 5)
      #for (Cell, -60, 4, 16)
        cylinder { <23, 24, Cell>, <41, 24, Cell>, 5.4 texture { Steel } }
        cylinder { <30, 24, Cell>, <33, 24, Cell>, 5.7 Lamp(rgb EyeCyan) }
      #end
      Machinery(<42, 20, 12>, <42, 20, 76>, 8)
      Machinery(<30, 20, -82>, <30, 20, -66>, 2)
      cylinder { <33, 24, 18>, <33, 24, 76>, 4.4 texture { Gunmetal } }
    })
    Armour(Navy)
  }
#end

#declare Body = union {
  object { Slab(<0, 8, 0>, <48, 12, 86>, 4, 12) Armour(Blue) }
  #switch (CAR)
    #case (0) FlakDeck() #break
    #case (1) Silos() #break
    #case (2) SiegeGun()
  #end
}

#declare Model = union {
  Underframe(-90, 90)
  Sponsons(-20)
  Breached(Body, Holes)
  // The player flies over the wrecks, so they are cold and dark, and bullets stand out on them.
  #if (WRECKED)
    box { <-44, 10, -80>, <44, 12, 80> Plain(Rgb(30, 27, 27), Matte) }
    Scrap(y * 15, <20, 0, 30>, 9, 16)
    Scrap(y * 20, <36, 0, 52>, 20, 14)
  #elseif (DAMAGE)
    Furnace(y * 10, <44, 2, 80>)
  #end
}

/*PAINT
<path d="M44-75H66V-69H44Z M44 65H66V71H44Z M44-47H66V-41H44Z M44 37H66V43H44Z" fill="#24467c"/>
<path d="M68-2H92V2H68Z M68 38H92V42H68Z" fill="#c8d0d6"/>
<path d="M0 84H38M0-84H38" stroke="#fab814" stroke-width="4"/>
<path d="M0 84H38M0-84H38" stroke="#16161a" stroke-width="4" stroke-dasharray="4"/>
<path class="seam" d="M30-40H48M30 40H48M38-20H48M38 20H48M38 0H48M0-76V-46M0 46V76M68 4V36"/>
<path class="rivets" d="M42-72V72M58-82V82"/>
*/
