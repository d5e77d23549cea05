/*SPRITES
grime: 0.3
declare: {WRECKED: 0, DAMAGE: 0}
keys: {altitude: 3}
sprites:
  eye: {size: [76, 76], headings: 12, declare: {PART: 0}}
  eye_halo: {size: [236, 236], headings: 2, declare: {PART: 1}, keys: {altitude: 70}}
  eye_halo_broken: {size: [236, 236], headings: 2, declare: {PART: 1, DAMAGE: 0.45}, keys: {altitude: 70}}
  eye_moon: {size: [44, 44], frames: 4, declare: {PART: 2}, keys: {turns: false, fps: 14}}
  eye_moon_wreck: {size: [36, 36], declare: {PART: 2, WRECKED: 1}, keys: {turns: false}}
*/
// The last boss's last form: the Eye itself, its halo, and the six moons set in the halo, 84 units out.
#include "eyeball.inc"

#macro Halo()
  #local Corona = pigment {
    cylindrical scale 58 color_map { [0 rgb <.25, .004, 0>] [.16 rgb <1, .14, .005>] [.36 rgb <1, .7, .15>] }
  }
  Around(cone { z * 30, 4, z * 58, .4 Glow(Corona) }, 36, 0)
  #for (I, 0, 11)
    #local Broken = (rand(Chance) < DAMAGE);
    union {
      Scythe(<0, 36>, <14, 46>, <12, 66>, 4.4, 5, Blood)
      #if (!Broken) box { <-9, 0, 65>, <9, 3, 66.4> rotate y * 15 Lamp(Ice) } #end
      #if (mod(I, 2))
        Scythe(<0, 60>, <0, 80>, <0, (Broken ? 86 : 116)>, 8, 6, Bone)
        Jewel(<0, 12, 73>, 2.4, EyeAmber)
      #else
        cylinder { z * 60, z * 84, 2.4 texture { Steel } }
        #if (!Broken) Both(Scythe(<4, 64>, <30, 78>, <9, 108>, 3.6, 2, Bone)) #end
      #end
      rotate y * (30 + I * 30)
    }
  #end
  torus { 62, 2 translate y * 3 texture { Gold } }
  torus { 69, 1.4 translate y * 2 texture { Gold } }
  torus { 65.5, 3.4 scale <1, .3, 1> texture { Gunmetal } }
  torus { 36, 3 translate y * 8 texture { Gold } }
#end

#declare Model = union {
  #if (PART = 0)
    Eyeball(34, 17)
  #elseif (PART = 1)
    Halo()
  #elseif (WRECKED)
    Stump(12)
  #else
    Around(Scythe(<0, 8>, <8, 12>, <9, 17>, 3.4, 0, Blood), 6, PHASE * 60)
    Jewel(y * 3, 8, EyeCyan)
  #end
}
