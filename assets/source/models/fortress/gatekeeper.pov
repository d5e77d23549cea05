/*SPRITES
size: [220, 176]
facing: 180
grime: 0.6
declare: {WRECKED: 0}
keys: {turns: false, altitude: 44, flame_direction: 0, flames: [[-22, -60, 10], [22, -60, 10]]}
sprites:
  gatekeeper: {declare: {DAMAGE: 0}}
  gatekeeper_damaged: {declare: {DAMAGE: 0.4}}
*/
// A horned helm between two shoulders. Its shields are parts, at x = 78 and z = 18.
#include "regalia.inc"

#declare Half = union {
  Chassis(array[6] { <0, 40>, <30, 26>, <84, 20>, <88, -14>, <40, -46>, <0, -50> }, 0, 90)
  #for (I, 0, 2) Hose(<20, 4, 4 + I * 6>, <46, 9, 20 + I * 9>, <72, 3, 6 + I * 7>, 2.2) #end
  Nozzle(<22, 2, -46>, 8, 14)
  Scythe(<50, -20>, <88, -26>, <100, -70>, 9, 1, Night)
  Scythe(<36, -26>, <64, -40>, <66, -82>, 8, 3, Blood)
  #for (I, 2, 0, -1)
    object {
      Plate(array[5] { <22, 2>, <44, 6>, <54, -12>, <44, -36>, <20, -42> }, 0, 1.3, Bone)
      scale 1 - I * .14 translate <I * 21, 13 - I * 4, 0>
    }
  #end
  Gills(<37, 18.6, -16>, 4, 5, Ember)
  Scythe(<14, 14>, <54, 38>, <24, 84>, 7.5, 12, Bone)
  Barrel(<9, 4, 36>, 2.4, 30)
  Plate(array[5] { <.3, 54>, <13, 40>, <23, 16>, <19, 8>, <.3, 24> }, 14, 1, Bone)
  #for (I, 0, 2) box { <3 + I * 3.6, 14, 30 - I * 3>, <4.4 + I * 3.6, 18.4, 41 - I * 4> texture { Black } } #end
  cylinder { <0, 16, 19>, <18, 16, 4>, 2.6 Lamp(Ember) }
  LoosePlate(array[5] { <.3, 14>, <21, -2>, <23, -24>, <12, -44>, <.3, -48> }, 20, 1.3, Blood)
}

#declare Model = union {
  Both(Half)
  #for (I, 2, 0, -1) Scythe(<0, -10 - I * 15>, <0, -24 - I * 15>, <0, -44 - I * 15>, 6.4 - I, 29 - I * 2, Bone) #end
  Jewel(<0, 33, -4>, 6, EyeAmber)
}

/*PAINT
<path class="seam" d="M26-1 31 10V34M44 28 50 12M60 26 68 10M8 0 17 8V26L10 38"/>
<path class="rivets" d="M25 36 42 31M12-4 19 4V22"/>
*/
