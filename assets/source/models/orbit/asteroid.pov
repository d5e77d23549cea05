/*SPRITES
grime: 0
declare: {WRECKED: 0}
keys: {turns: false, altitude: 30}
sprites:
  asteroid: {size: [100, 100], zoom: 2.8, frames: 12, declare: {SEED: 4}, keys: {fps: 10}}
  asteroid_medium: {size: [48, 48], zoom: 1.75, frames: 12, declare: {SEED: 9}, keys: {fps: 11}}
  asteroid_small: {size: [32, 32], zoom: 1.1, frames: 12, declare: {SEED: 2}, keys: {fps: 14}}
*/
// A tumbling rock, veined with ore. It looks the same after half a turn, so a loop needs only half the frames.
#include "fleet.inc"
#include "functions.inc"

#if (FRAME = 0)
  #declare Chance = seed(SEED);
  #macro Anywhere() vnormalize(<Between(-1, 1), Between(-1, 1), Between(-1, 1)>) #end
  #declare Marks = 14;
  #declare Cuts = array[Marks];
  #declare Pits = array[Marks];
  #for (I, 0, Marks - 1) #declare Cuts[I] = Anywhere(); #declare Pits[I] = Anywhere(); #end

  #declare Crater = function(Out) { min(.5 * pow(Out, 4) - .4, .1 * exp(5 - 5 * Out)) }
  // How far the surface is along a direction: flat fractures, then craters with rims.
  #declare Reach = function {
    min(1.12 #for (I, 0, Marks - 1)
      #local CutX = Cuts[I].x; #local CutY = Cuts[I].y; #local CutZ = Cuts[I].z; #local Depth = Between(.86, 1.04);
      , Depth / max(.1, abs(x * CutX + z * CutZ) + y * CutY)
    #end)
    #for (I, 0, Marks - 1)
      #local PitX = Pits[I].x; #local PitY = Pits[I].y; #local PitZ = Pits[I].z;
      #local Width = Between(.16, .38);
      + Width * Crater(min(f_r(x - PitX, y - PitY, z - PitZ), f_r(x + PitX, y - PitY, z + PitZ)) / Width)
    #end
    + .05 * (f_noise3d(x * 5, y * 5, z * 5) + f_noise3d(-x * 5, y * 5, -z * 5))
  }
  #declare Surface = array[41][72];
  #for (I, 0, 40) #for (J, 0, 71)
    #local Out = vrotate(y, <.5 + I * 179 / 40, J * 5, 0>);
    #declare Surface[I][J] = Out * Reach(Out.x, Out.y, Out.z) * <11.6, 10.4, 9.2>;
  #end #end

  #declare Stone = texture {
    pigment { granite scale 9 color_map { [0 Rgb(190, 176, 156)] [.4 Rgb(146, 128, 110)] [.9 Rgb(92, 76, 68)] } }
    finish { Matte emission .05 * Lit }
  }
  #declare Ore = Glow(rgb <.02, .55, .8>);
  #declare Veined = texture {
    function { min(1, abs(f_noise3d(x / 8 + SEED, y / 8, z / 8) - .5) * 6 + f_noise3d(x / 5, y / 5, z / 5) * .14) }
    texture_map { [.1 Ore] [.13 pigment { rgb .02 }] [.3 Stone] }
  }
  #declare Half = object { Skin(Surface) clipped_by { plane { x, 0 } } texture { Veined } }
  #declare Rock = Around(Half, 2, 0)
#end

#declare Model = object { Rock rotate y * PHASE * 180 rotate <48, SEED * 70, 0> }
