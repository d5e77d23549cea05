/*SPRITES
size: [56, 60]
shear: 0.3
keys: {turns: false, altitude: 5}
sprites:
  rig_tank: {declare: {WRECKED: 0}}
  rig_tank_wreck: {declare: {WRECKED: 1}}
*/
// A sphere of gas on a ring of legs. It bursts like an egg.
#include "navy.inc"

#declare Cradle = union {
  Around(cylinder { <0, -6, 21>, <0, 6, 18.6>, 1.5 }, 8, 22.5)
  torus { 20.6, .7 translate y * 6 Enamel(Brass) }
  texture { Gunmetal }
}
#declare Globe = sphere { y * 5, 18.5 }

#if (WRECKED)
  #declare Ruin = union {
    object { Cradle }
    object { Globe clipped_by { intersection { plane { y, 12 } object { Gash(0 * y, <14, 0, 14>) inverse } } } }
    Scrap(y * 10, <17, 0, 17>, 11, 8)
    Scrap(-y * 4, <7, 0, 7>, 6, 7)
    texture { Charred }
  }
  #declare Model = Smouldering(Ruin, 0 * y, 15, 22)
#else
  #declare Model = union {
    object { Cradle }
    object { Globe Painted(Rgb(230, 230, 222), Gloss) }
    cylinder { y * 22, y * 24, 4.6 texture { Gunmetal } }
    torus { 2.4, .6 translate y * 25.4 Enamel(Brass) }
    torus { 18.8, 1 rotate z * 90 rotate -y * 40 translate y * 5 texture { Steel } }
  }
#end

/*PAINT
<circle r="13.6" fill="none" stroke="#d42412" stroke-width="4.6"/>
<circle class="seam" r="8"/>
<path class="seam" d="M0 8V19M0-8V-19M8 0H19M5.6 5.6 13 13M5.6-5.6 13-13"/>
*/
