/*SPRITES
size: [236, 224]
grime: 0.9
declare: {WRECKED: 0}
keys:
  turns: false
  altitude: 5
  flames: [[-20, -42, 7], [-31, -42, 7], [-42, -42, 7], [-53, -42, 7],
           [20, -42, 7], [31, -42, 7], [42, -42, 7], [53, -42, 7]]
sprites:
  ekranoplan: {declare: {HOLED: 0}}
  ekranoplan_damaged: {declare: {HOLED: 1}}
*/
// A ground-effect warship: eight jets on its neck, stub wings with a gun bed each, and missile tubes on its back.
#include "navy.inc"

#declare Airframe = union {
  Loft(array[8] { <108, .6, .6, 0>, <98, 8, 7, 0>, <76, 15, 12, 0>, <30, 19, 14, 0>, <-20, 19, 14, 0>,
                  <-60, 13, 11, 2>, <-90, 7, 8, 5>, <-104, 3, 4, 8> }, 1.15)
  Both(union {
    Wing(array[3] { <12, 30, -48, 8>, <60, 16, -46, 7>, <102, 4, -44, 4.6> })
    object { Wing(array[2] { <0, -68, -98, 3.6>, <66, -92, -108, 1.6> }) translate y * 24 }
    object { Wing(array[2] { <8, 70, 50, 3>, <60, 66, 52, 2.4> }) translate y * 5 }
    object {
      Loft(array[5] { <30, .4, .4, 0>, <14, 5.6, 6, 0>, <-20, 7, 7, 0>, <-50, 5, 5, 0>, <-66, .5, .5, 0> }, 1.4)
      translate x * 105
    }
  })
}

#declare Fittings = union {
  Bridge(<0, 8, 80>, <11, 8, 13>)
  Dome(<0, 11, 58>, 5)
  object { Blade(array[4] { <0, -56, .2, 12>, <0, -76, 4, 31>, <0, -98, 4, 32>, <0, -110, .2, 24> }) Enamel(Red) }
  Both(union {
    #for (Jet, 20, 53, 11)
      Pod(<Jet, 9, 0>, 5, 76, 46)
      Intake(<Jet, 9, 76>, 4.2) Nozzle(<Jet, 9, 46>, 4.2, 5)
      torus { 4.7, .8 rotate x * 90 translate <Jet, 9, 69> Enamel(Red) }
      Vent(<Jet, 14.1, 58>, 1.8, 4, 4)
    #end
    #for (Tube, 0, 2)
      union {
        cylinder { 0, z * 30, 5 Plates(Haze) }
        sphere { z * 30, 4.4 Enamel(Red) }
        #for (Band, 1, 28, 13) torus { 5, .9 rotate x * 90 translate z * Band texture { Gunmetal } } #end
        rotate -x * 13 translate <7, 13, 14 - Tube * 32>
      }
    #end
    cylinder { <68, 0, -12>, <68, 8.4, -12>, 15 texture { Gunmetal } }
    House(<34, 3, -12>, <9, 7, 21>, 1, 3) Vent(<34, 10.2, -12>, 5, 15, 8)
    #for (Flap, 26, 92, 13) House(<Flap, -1, -47>, <6, 3.6, 8>, .5, .6) #end
    Barrel(<105, 4, -50>, 1.5, -22)
    Eye(<105, 6.4, -8>, <1.6, 1.2, 5>, EyeAmber)
  })
  Livery(Slate)
}

#if (HOLED)
  #declare Wounds = array[4] { <-46, 0, 4>, <88, 0, -28>, <-90, 0, -32>, <50, 0, 6> }
  #declare Blaze = pigment {
    wrinkles scale 7 color_map { [.42 rgb .004] [.6 rgb <.5, .04, 0>] [.8 rgb <1, .45, .05>] }
  }
  #declare Holes = union {
    #for (Wound, 0, 3) Gash(Wounds[Wound], <12, 0, 13>) #end
    Gash(<66, 0, -100>, <34, 0, 30>)
  }
  #declare Model = union {
    object { Airframe clipped_by { object { Holes inverse } } Painted(Rgb(150, 150, 148), Satin) }
    object { Fittings }
    #for (Wound, 0, 3)
      disc { Wounds[Wound], y, 11.5 Glow(Blaze) }
      Scrap(Wounds[Wound] + y * 7, <11, 0, 12>, 13, 7)
      #for (Rib, -6, 6, 6)
        box { <Rib - .6, 1, -12>, <Rib + .6, 2, 12> translate Wounds[Wound] texture { Charred } }
      #end
    #end
  }
#else
  #declare Model = union { object { Airframe Painted(Haze, Bright) } object { Fittings } }
#end

/*PAINT
<path d="M86-12H97V46H86Z M0-109H12V-92L0-98Z M46 80H68V110H46Z M98-32H114V-12H98Z" fill="#ce2214"/>
<path d="M81-12H84V40H81Z M41 80H44V108H41Z" fill="#ce2214"/>
<path d="M18-29 60-17 98-6V1L60-9 18-20Z M6 70 46 85V89L6 75Z" fill="#3c4654"/>
<path d="M20 36H98" stroke="#e8b422" stroke-width="3"/>
<path d="M20 36H98" stroke="#151515" stroke-width="3" stroke-dasharray="3"/>
<path class="shade" d="M46 22H60V34H46Z M14 86H28V100H14Z"/>
<path class="seam" d="M22-22V36M48-14V36M78 24V36M44 24H98M99 0H112M99 26H112M99 44H112M8 92 66 103M18 76V100M30 80V102
                      M10-40H19M10 50H16"/>
<path class="rivets" d="M22-17 60-6 84 0M22 32H84"/>
*/
