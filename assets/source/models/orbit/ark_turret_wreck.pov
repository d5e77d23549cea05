/*SPRITES
size: [44, 44]
declare: {WRECKED: 1}
keys: {turns: false, altitude: 2}
*/
// The stump of a rail gun, on the Ark or the dirigible.
#include "ark_parts.inc"

#declare Model = ArkPart(object { Slab(<0, 0, 0>, <15, 6, 15>, 3, 8) Livery(Gold) }, <15, 0, 15>)
