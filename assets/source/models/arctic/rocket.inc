// The stages of the Zenith, nose towards +z. The gantry's picture holds them too, so the launch has no jump in it.
#include "livery.inc"

// Where the boosters sit. The boss's parts must use the same offsets.
#declare InnerBoosterAt = <40, 0, -58>;
#declare OuterBoosterAt = <69, 0, -40>;
// How far the upper stage's own pivot lies ahead of the whole rocket's.
#declare UpperStageAt = z * 62;

#macro Hoop(Along, Radius) torus { Radius, .9 rotate x * 90 translate z * Along texture { Steel } } #end

// A lens with fire behind it, hottest in the middle.
#macro Furnace(At, Radius)
  sphere {
    0, 1
    Glow(pigment {
      cylindrical color_map { [0 rgb <.2, 0, 0>] [.25 rgb <.9, .04, 0>] [.55 rgb <1, .36, .02>] [.85 rgb <1, .9, .5>] }
    })
    scale <1, .4, 1> * Radius
    translate At
  }
#end

// A stretch of tank, stiffened by stringers.
#macro Ribbed(From, To, Radius)
  union {
    cylinder { z * From, z * To, Radius }
    #for (Stringer, -84, 84, 12) cylinder { <0, Radius, From>, <0, Radius, To>, .9 rotate z * Stringer } #end
    Hoop(From, Radius + .4) Hoop(To, Radius + .4)
  }
#end

#macro Booster(Severity)
  union {
    cylinder { -z * 36, z * 26, 12.4 }
    object {
      Loft(array[4] { <52, .3, .3, 0>, <45, 5.6, 5.6, 0>, <35, 10.6, 10.6, 0>, <26, 12.4, 12.4, 0> }, 1)
      Painted(Ash * 1.7, Satin)
    }
    cone { z * 44, 6.5, z * 53, 0 Plain(Crimson, Gloss) }
    Hoop(35, 10.3)
    cylinder { z * 17, z * 26, 12.7 Plain(Charcoal, Satin) }
    cylinder { -z * 17, -z * 12, 12.6 Plain(Bone, Satin) }
    object { Ribbed(-38, -27, 12.8) Plain(Charcoal, Satin) }
    Hoop(26, 12.6) Hoop(3, 12.3)
    object { Slab(<0, 10, 1>, <3.4, 4.6, 12>, 1.4, 1.6) Plain(Charcoal, Satin) }
    #for (Port, -6, 8, 7) box { <-1.3, 14, Port - 1.6>, <1.3, 14.8, Port + 1.6> Lamp(Amber) } #end
    Nozzle(-z * 38, 11, 11)
    Scorched(Crimson, Severity)
  }
#end

#macro FirstStage(Severity)
  union {
    cylinder { -z * 96, z * 14, 26 }
    cylinder { -z * 48, -z * 40, 26.3 Scorched(Crimson, Severity) }
    Hoop(-62, 25.8) Hoop(-38, 25.8)
    union {
      Ribbed(-98, -78, 26.6)
      Ribbed(4, 22, 25.6)
      // The armoured pump housing, where shots strike.
      Slab(<0, 18, -14>, <16, 12, 20>, 4, 8)
      Slab(<0, 20, -56>, <5, 9, 24>, 2, 2)
      Both(union {
        // The outrigger that holds the boosters, and its fin.
        object { Plate(array[5] { <20, 16>, <84, -28>, <104, -74>, <84, -62>, <20, -72> }, -14, -8, 5) }
        object { Plate(array[4] { <86, -18>, <100, -50>, <107, -96>, <86, -66> }, -9, -3, 4) Scorched(Ash, Severity) }
        #for (Line, 26, 34, 8) cylinder { <0, 26.6, -80>, <0, 26.6, -30>, 1.3 rotate -z * Line texture { Steel } } #end
        Vent(<52, -6, -38>, 20, 12, 7)
        object { Truss(<24, -4, 12>, <84, -4, -27>, 3, 10) texture { Steel } }
        Barrel(<21, 16, -14>, 1.5, -22)
      })
      Scorched(Charcoal, Severity)
    }
    torus { 9.6, 1.7 translate <0, 30, -14> Enamel(Crimson) }
    Furnace(<0, 30, -14>, 8.4)
    object { Around(box { <-.6, 33, 3.4>, <.6, 33.6, 9.6> }, 6, 30) translate -z * 14 texture { Gunmetal } }
    Vent(<0, 29.2, -56>, 2.6, 16, 9)
    #for (Engine, -1, 1) Nozzle(<Engine * 16, 10 - abs(Engine) * 8, -98>, 12, 16) #end
    Scorched(Bone, Severity)
  }
#end

#declare NoseCone = Loft(array[6] { <72, .3, .3, 0>, <60, 8, 8, 0>, <42, 19, 19, 0>, <20, 27, 27, 0>, <-4, 27, 27, 0>,
                                    <-14, 22, 22, 0> }, 1)

// A petal of armour that lies on the nose cone, inside an outline of <x, z>.
#macro Petal(A, B, C, D, Colour)
  object {
    NoseCone scale <1.04, 1.06, 1>
    clipped_by { prism { 0, 40, 5, A, B, C, D, A } }
    Painted(Colour, Satin)
  }
#end

#macro UpperStage()
  union {
    cone { -z * 42, 25, -z * 30, 21 Painted(Crimson, Satin) }
    object { Ribbed(-30, -12, 21) Painted(Ash, Satin) }
    object { NoseCone Painted(Charcoal, Satin) }
    Hoop(-5, 27)
    cylinder { z * 68, z * 74, .8 texture { Steel } }
    Both(union {
      Petal(<.5, 73>, <20, 73>, <20, 46>, <.5, 38>, Crimson)
      Petal(<.5, 36>, <30, 48>, <30, 26>, <.5, 14>, Bone)
      Petal(<.5, 12>, <30, 24>, <30, 19>, <.5, 7>, Crimson)
      object { Plate(array[4] { <24, 16>, <44, -10>, <44, -20>, <22, -10> }, 0, 3, 2.4) Painted(Crimson, Satin) }
      #for (Latch, 2, 24, 11) object { Slab(<0, 25, Latch>, <2.6, 4.4, 1.2>, .8, .5) texture { Steel } } #end
      object { Slab(<15, 18, 2>, <4.4, 7, 5>, 1.4, 1.4) Painted(Ash, Satin) }
      box { <13, 25, 1>, <17, 25.3, 3> Lamp(Ice) }
      sphere { <14, 16, -21>, 5.4 texture { Steel } }
    })
  }
#end
