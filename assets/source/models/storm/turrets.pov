/*SPRITES
headings: 8
grime: 0.5
declare: {WRECKED: 0}
keys: {altitude: 4}
sprites:
  destroyer_turret: {size: [56, 56], zoom: 0.54, declare: {GUNS: 2, BORE: 2.2, REACH: 48}}
  leviathan_flak: {size: [60, 60], zoom: 0.66, declare: {GUNS: 4, BORE: 1.25, REACH: 40}}
  leviathan_turret: {size: [84, 84], headings: 6, zoom: 0.82, declare: {GUNS: 2, BORE: 2.1, REACH: 48}}
  leviathan_battery: {size: [156, 156], headings: 4, zoom: 1.56, declare: {GUNS: 3, BORE: 1.65, REACH: 48}}
*/
// The navy's gun turret, in four sizes. Its red roof marks it as something to shoot.
#include "navy.inc"

#declare Pitch = 24 / GUNS;

#declare Model = union {
  cylinder { -y, y, 18.5 texture { Gunmetal } }
  union {
    House(-z * 3, <18, 10, 20>, 3.6, 7)
    // The rangefinder's ears.
    Both(House(<17, 5, -11>, <6.4, 4, 3.2>, .4, .8))
    Plates(Haze)
  }
  object { House(<0, 10, -3>, <12.6, 1.8, 14.4>, .4, 5) RedLead() }
  Both(union {
    box { <20, 8, -8.2>, <22.4, 9.2, -7.4> Lamp(Sparks) }
    Dome(<6.6, 10.6, -10.5>, 2)
    #for (Rib, -4, 8, 4) box { <14, 0, Rib - .5>, <18.2, 5.4, Rib + .5> texture { Gunmetal } } #end
  })
  Vent(<0, 12, -11>, 2.6, 3, 3)
  #for (Gun, 1, GUNS)
    #local Across = (Gun - (GUNS + 1) / 2) * Pitch * .9;
    House(<Across, 3, 12>, <BORE * 1.7 + .5, 9.6, 7>, .4, 1)
    cone { <Across, 7, 17>, BORE * 2, <Across, 7, 25>, BORE * 1.4 Enamel(Rgb(222, 210, 176)) }
    Barrel(<Across, 7, 18>, BORE, REACH - 18)
  #end
  Livery(Slate)
}

/*PAINT
<path d="M0-3 12 3V6L0 0Z" fill="#fff4e0"/>
<path d="M0 1.2 12 7.2V8.2L0 2.2Z" fill="#2a1010"/>
<path class="seam" d="M4 7V17M0 15.4H12M13 4H18M13-4H18"/>
<path class="rivets" d="M11-6V13"/>
*/
