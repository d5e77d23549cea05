/*SPRITES
size: [84, 104]
shear: 0.5
grime: 1.1
keys: {turns: false, altitude: 5}
sprites:
  gasometer: {declare: {WRECKED: 0}}
  gasometer_wreck: {declare: {WRECKED: 1}}
*/
// A gas holder in its iron frame.
#include "garrison.inc"

#declare Radius = 33;
#declare Ironwork = Rgb(190, 70, 36);

#declare Model = union {
  cylinder { 0, y * 2, Radius + 6 Enamel(Rgb(92, 92, 96)) }
  #for (Bay, 0, 13)
    #local Post = vrotate(x * (Radius + 3), y * Bay * 360 / 14);
    #local Next = vrotate(Post, y * 360 / 14);
    #if (WRECKED)
      cylinder { Post, Post * Between(.6, 1.08) + y * Between(6, 24), 1.3 texture { Charred } }
      object { Shard(Post * .88 + y * 5, 15) texture { Charred } }
    #else
      union {
        cylinder { Post, Post + y * 28, 1.3 }
        sphere { Post + y * 28.6, 1.9 }
        #for (Tier, 13, 26, 13)
          cylinder { Post + y * Tier, Next + y * Tier, .9 }
          cylinder { Post + y * Tier, Next + y * (Tier - 13), .45 }
          cylinder { Next + y * Tier, Post + y * (Tier - 13), .45 }
        #end
        Enamel(Ironwork)
      }
    #end
  #end
  #if (WRECKED)
    #declare Floor = union { cylinder { 0, y * 2.4, Radius texture { Gunmetal } } Scrap(y * 4, <15, 0, 15>, 12, 13) }
    Smouldering(Floor, <0, 0, 0>, 27, 44)
  #else
    cylinder { 0, y * 20, Radius Enamel(Rgb(150, 160, 156)) }
    sphere { 0, Radius scale <1, .2, 1> translate y * 20 Livery(Rgb(176, 184, 176)) }
    cylinder { y * 20, y * 27, 7 Hazard(5) }
    Hatch(y * 27, 3.6)
  #end
  translate -z * 5
}

/*DECALS
<g transform="translate(0 5)" fill="none">
  <circle r="27" stroke="#ffc410" stroke-width="5"/>
  <circle r="27" stroke="#22242a" stroke-width="5" stroke-dasharray="6.06"/>
  <circle r="16" stroke="#000" stroke-width="17" stroke-dasharray=".4 5.88" opacity=".6"/>
  <circle r="16" stroke="#000" stroke-width=".4" opacity=".6"/>
</g>
*/
