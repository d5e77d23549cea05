/*SPRITES
outline: false
declare: {HALF_BEAM: 106, HALF_LENGTH: 700, SPREAD: 30, OVERHANGS: 1, AT_X: 0, AT_Y: 0}
keys: {turns: false}
sprites:
  leviathan_bow_wave: {size: [280, 420], declare: {AT_Y: -510}}
  leviathan_port_wash: {size: [44, 900], declare: {AT_X: -118, AT_Y: 150}}
  leviathan_starboard_wash: {size: [44, 900], declare: {AT_X: 118, AT_Y: 150}}
  leviathan_wake: {size: [264, 240], declare: {AT_Y: 720}}
  destroyer_wash:
    size: [100, 290]
    facing: 180
    declare: {HALF_BEAM: 25, HALF_LENGTH: 96, SPREAD: 21, OVERHANGS: 0, AT_Y: 30}
*/
// The foam round a ship under way, drawn over it with a gap for the hull. AT_X and AT_Y pick a piece of it.
#include "lines.inc"
#include "foam.inc"

#declare Astern = function(z) { max(0, -HALF_LENGTH - z - 1) }
#declare Outboard = function(x, z) { abs(x) - HalfBeamAt(max(z, -HALF_LENGTH)) }
// The Leviathan's citadel, sponsons and flight deck stand out beyond its hull.
#declare Overhang = function(z) {
  OVERHANGS * max(min(120, 188 - abs(z + 1)), min(118, 131 - abs(z + 138)), min(101, 153 - abs(z + 618)))
}
// The bow throws water wide; further aft it comes in surges.
#declare Reach = function(z) {
  SPREAD * (.66 + .2 * sin(z / SPREAD * 1.3) + .9 * exp(-pow((z / HALF_LENGTH - .74) / .2, 2)))
}
#declare Screws = function(x) { min(1, max(0, 1.3 - x * x * 1.2)) * (.8 + .2 * cos(x * 14)) }
#declare Wash = function(x, z) {
  max(select(min(Outboard(x, z), abs(x) - Overhang(z)) - .5, 0,
             pow(max(0, 1 - Outboard(x, z) / Reach(z)), 1.1)),
      select(-Astern(z), Screws(x / HALF_BEAM), 0))
  * max(0, 1 - Astern(z) / (60 + HALF_BEAM * .74))
}

#declare Model = object { Froth(Wash) translate <-AT_X, 0, AT_Y> }
