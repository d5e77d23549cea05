/*SPRITES
size: [68, 66]
grime: 0.3
keys: {turns: false, altitude: 30}
sprites:
  wizard_idle: {frames: 12, declare: {CASTING: 0}, keys: {fps: 10}}
  wizard_casting: {frames: 12, declare: {CASTING: 1}, keys: {fps: 24}}
*/
// A hovering caster, modelled as it stands on the screen: hood at the top, cloak below, core at the pivot.
#include "airframe.inc"

#declare Pulse = sin(2 * pi * PHASE);
#declare Magic = <.03, 1, .55>;
#declare Gold = Plain(Rgb(250, 196, 70), Gloss);
#declare Cloth = Plain(Rgb(30, 104, 200), Gloss);
#declare Silver = Plain(Rgb(190, 214, 222), Satin);

// Three runes, each three strokes through four points.
#declare Runes = array[3][4] {
  { <-1, 0, -.8>, <0, 0, 1>, <1, 0, -.8>, <-1, 0, -.8> },
  { <-1.4, 0, -1>, <1.2, 0, 1>, <1.2, 0, -1>, <-1.4, 0, 1> },
  { <-1.5, 0, -.4>, <-.4, 0, .8>, <.4, 0, -.8>, <1.5, 0, .4> }
}

// It repeats every 60 degrees, which is as far as it turns in one loop.
#declare RuneRing = union {
  disc { 0, y, 27, 22.2 Plain(Rgb(10, 40, 48), Matte) }
  torus { 27, .55 }
  torus { 22.2, .45 }
  #for (I, 0, 17)
    union {
      #for (J, 0, 2) cylinder { Runes[mod(I, 3)][J] * 1.3, Runes[mod(I, 3)][J + 1] * 1.3, .36 } #end
      Glow(rgb (CASTING ? Magic + .1 : Magic * .5))
      translate <0, .3, 24.6>
      rotate y * I * 20
    }
  #end
  #for (I, 0, 5)
    object {
      Facets(array[4] { <0, .6, 30>, <1.4, .6, 26>, <0, .6, 20>, <-1.4, .6, 26> }, <0, 2, 26>)
      rotate y * (I * 60 + 10)
    }
  #end
  texture { Gold }
  rotate y * PHASE * 60
  translate -y * 4
}

// A gilt-edged plate of the cloak, hanging from the origin.
#macro Petal(Length, Facing)
  #local Shape = Blade(array[6] { <0, 1, 1.2, 1>, <1, -Length * .2, 3, 2.4>, <1.8, -Length * .45, 4, 3>,
                                  <1.8, -Length * .7, 3.5, 2.4>, <1, -Length * .88, 1.7, 1.2>, <0, -Length, .05, .1> })
  union {
    object { Shape scale <1, .4, 1> texture { Gold } }
    object { Shape scale <.8, 1, .9> translate <.3, .4, 0> texture { Facing } }
  }
#end

#declare Hood = union {
  object {
    Loft(array[6] { <30, .05, .05, 0>, <24, 2.4, 2.4, 0>, <17, 5.6, 5, 0>, <12, 7.4, 5.4, 0>, <7, 7.4, 5, 0>,
                    <3, 2, 2, 0> }, 1.3)
    texture { Cloth }
  }
  // The brim, which dips over the eyes, and its jewel.
  Both(union {
    #local Brim = Blade(array[5] { <-.1, 13.6, 2.4, 2>, <4, 14.6, 2.2, 2>, <8, 14.8, 1.8, 1.6>, <12, 14.4, 1.2, 1>,
                                   <16, 16.4, .05, .1> })
    object { Brim translate y * 6.6 texture { Cloth } }
    object { Brim translate <0, 6.2, -.8> texture { Gold } }
  })
  Eye(<0, 8.6, 15>, <1.2, 1, 1.6>, Magic * (.5 + CASTING))
  // The dark of the face, its hem and its eyes.
  Both(union {
    triangle { <0, 6, 16.5>, <5.2, 6, 8.6>, <0, 6, 4> texture { Black } }
    sphere_sweep { linear_spline 3, <0, 6, 16.5>, .6, <5.2, 6, 8.6>, .7, <0, 6, 4>, .5 texture { Gold } }
    object { Eye(0, <1.5, .5, .65 + CASTING * .25>, Magic * (.8 + CASTING)) rotate -y * 25 translate <2, 6.2, 9.4> }
  })
  translate y * 6
}

#declare Model = union {
  object { RuneRing }
  object { Hood }
  Both(union {
    #for (I, 0, 2)
      object {
        #if (I = 1) Petal(27, Silver) #else Petal(28 - I * 2, Cloth) #end
        rotate -y * (CASTING ? 24 + I * 29 + Pulse * (1 + I) : -3 + I * 13 + Pulse * I * .8)
        translate <2.6 + I + CASTING * (3 - I), 4 - I * 1.4, 4 + I * 1.4>
      }
    #end
    // Shoulder plate.
    object {
      Facets(array[4] { <5, 7, 11>, <15, 7, 7 + CASTING * 3>, <10, 6, 2>, <4, 7, 2.6> }, <9, 10, 6>)
      texture { Silver }
    }
  })
  // The machinery that the cloak hides.
  object {
    Loft(array[4] { <4, 6, 2, 0>, <-5, 7, 2.4, 0>, <-14, 4, 2, 0>, <-22, .2, .2, 0> }, 1.4)
    texture { Graphite }
  }
  #if (CASTING) #for (I, 0, 2) Eye(<0, 2, -13 - I * 2.4>, <2.8 - I * .8, .6, .7>, Magic) #end #end
  #declare CoreRadius = (CASTING ? 6 + .6 * sin(4 * pi * PHASE) : 2.5 + .15 * Pulse);
  torus { CoreRadius + .3, .7 translate <0, 8, -3> texture { Gold } }
  Eye(<0, 8, -3>, <1, .6, 1> * CoreRadius, Magic * (CASTING ? 1.5 : .45 + .12 * Pulse))
  #if (CASTING)
    #for (I, 0, 7)
      cone {
        z * 5, 1.1, z * (12.5 + 3 * sin(4 * pi * PHASE + I * pi)), 0
        rotate y * (I * 45 - PHASE * 90)
        translate <0, 9, -3>
        Glow(rgb <.3, 1, 1>)
        no_shadow
      }
    #end
  #end
}
