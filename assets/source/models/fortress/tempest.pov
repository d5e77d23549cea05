/*SPRITES
size: [164, 260]
facing: 180
grime: 0.5
declare: {WRECKED: 0}
keys: {turns: false, altitude: 60, flame_direction: 0, flames: [[-24, -66, 10], [24, -66, 10]]}
sprites:
  tempest: {declare: {DAMAGE: 0}}
  tempest_damaged: {declare: {DAMAGE: 0.8}}
*/
// The last boss's second form: a bird of prey with the Eye in its breast. Its wings are parts.
#include "eyeball.inc"

#declare Half = union {
  Chassis(array[6] { <0, 56>, <18, 36>, <62, 20>, <62, -6>, <26, -50>, <0, -64> }, 0, 70)
  Scythe(<22, -40>, <44, -84>, <66, -100>, 7, -6, Bone)
  Scythe(<14, -40>, <24, -84>, <39, -114>, 7, -4, Blood)
  Scythe(<6, -40>, <4, -84>, <12, -128>, 7, -2, Bone)
  object { Pod(<24, 5, 0>, 9, -14, -54) Lacquer(Night) }
  Nozzle(<24, 5, -54>, 8, 12)
  Gills(<24, 14.4, -40>, 3, 5, Ice)
  // A talon.
  Hose(<24, 2, 20>, <44, 4, 30>, <42, 2, 52>, 3.6)
  #for (I, -1, 1) Scythe(<42, 50>, <44 + I * 17, 66>, <38 + I * 11, 88 - abs(I) * 7>, 3.4, 4, Bone) #end
  Jewel(<42, 9, 51>, 3.6, EyeCyan)
  LoosePlate(array[6] { <22, 22>, <44, 30>, <60, 14>, <54, -12>, <32, -28>, <26, -6> }, 10, 1.4, Blood)
  Scythe(<6, 32>, <46, 6>, <12, -40>, 6, 17, Bone)
  // The head.
  Scythe(<8, 66>, <24, 54>, <27, 28>, 4.6, 12, Blood)
  Plate(array[5] { <.2, 96>, <10, 82>, <16, 62>, <9, 46>, <.2, 42> }, 16, 1, Bone)
  cylinder { <4.6, 19.4, 79>, <11, 19.4, 68>, 1.5 Lamp(Ice) }
}

#declare Model = union {
  Both(Half)
  cone { <0, 15, 86>, 6.4, <0, 8, 120>, 0 texture { Gold } }
  Scythe(<0, 78>, <0, 60>, <0, 26>, 4, 21, Blood)
  #for (I, 3, 0, -1)
    Scythe(<0, -22 - I * 17>, <0, -40 - I * 17>, <0, -62 - I * 20>, 9 - I * 1.4, 16 - I * 3, Bone)
  #end
  torus { 23, 2.4 translate y * 16 texture { Gold } }
  object { Eyeball(22, 0) translate y * 15 }
}
