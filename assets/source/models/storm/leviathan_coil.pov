/*SPRITES
size: [46, 46]
shear: 0.25
frames: 3
declare: {WRECKED: 0}
keys: {turns: false, fps: 14, altitude: 4}
*/
// One of the four coils that rise round the storm engine, crackling.
#include "navy.inc"

#declare Flicker = seed(FRAME + 11);

#declare Model = union {
  cone { -y * 12, 17, -y * 6, 14 RedLead() }
  Around(House(<0, -12, 14>, <3, 12, 5>, 1, 1), 4, 45)
  #for (Winding, 0, 3) torus { 11 - Winding * 1.6, 1.4 translate y * (Winding * 3.4 - 4) Enamel(Brass) } #end
  Eye(y * 9, <5.6, 5.6, 5.6>, EyeCyan)
  #for (Arc, 0, 3)
    #local From = y * 10;
    #for (Kink, 1, 4)
      #local To = vrotate(<0, 11 - Kink * 2, Kink * 4.2>, y * (45 + Arc * 90 + (rand(Flicker) - .5) * 170 / Kink));
      cylinder { From, To, .5 Glow(Sparks + .3) }
      #local From = To;
    #end
  #end
  Plates(Haze)
}
