/*SPRITES
size: [200, 200]
outline: false
*/
// Streamers of foam, for the game to turn over the painted whirlpool.
#include "foam.inc"

#declare Out = function(x, z) { f_r(x, 0, z) / 98 }
#declare Arms = function(x, z) {
  pow(.5 + .5 * sin(-4 * atan2(z, x) + 11 * ln(Out(x, z) + .02) + 2 * f_noise3d(x / 16, 0, z / 16)), 3)
  * max(0, min(.62, Out(x, z) * 2.2 - .12, 1.7 - 1.7 * Out(x, z)))
}

#declare Model = Froth(Arms)
