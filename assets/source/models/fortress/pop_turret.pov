/*SPRITES
size: [56, 56]
shear: 0.25
grime: 0.5
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 2}
sprites:
  pop_turret: {}
  pop_turret_rising: {frames: 6, keys: {fps: 14, loop: false}}
  pop_turret_wreck: {declare: {WRECKED: 1}}
*/
// A hatch in the floor. Its leaves draw back, and a crown of six guns screws up out of the well.
#include "regalia.inc"

#declare Rise = (FRAMES = 1 ? 0 : (FRAME + 1) / FRAMES);

#declare Collar = union {
  difference { Slab(-y * 2, <22, 4, 22>, 2, 12.8) cylinder { -y, y * 9, 17 } Lacquer(Night) }
  cylinder { -y, -y * .9, 17 texture { Black } }
  torus { 17.2, .8 translate y * 2 texture { Gold } }
  Around(box { <-3, 0, 18.8>, <3, 2.2, 20> Lamp(Ember) }, 4, 45)
}

#declare Crown = union {
  Around(union {
    Barrel(<0, 1, 2 + Rise * 6>, 1.5, 8 + Rise * 8)
    Plate(array[4] { <0, 16>, <6, 9>, <0, 3>, <-6, 9> }, 3.5, .6, Bone)
  }, 6, Rise * 60)
  cylinder { -y * 8, y * 3, 12 Lacquer(Blood) }
  Jewel(y * 7.5, 4.4, EyeAmber)
  translate y * (Rise * 12 - 7)
}

#declare Leaf = Plate(array[3] { <0, .4>, <17, 17.4>, <-17, 17.4> }, 0, .6, Blood)

#declare Model = union {
  object { Collar }
  #if (WRECKED)
    object { Stump(19) translate y * 2 }
  #else
    #if (Rise > 0) object { Crown } #end
    #if (Rise < .6)
      object {
        Around(object { Leaf translate z * Rise * 26 }, 4, 45)
        clipped_by { cylinder { -y * 9, y * 9, 17 } }
      }
    #end
  #end
}
