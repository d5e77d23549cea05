/*SPRITES
size: [48, 96]
facing: 180
keys: {turns: false, altitude: 3}
sprites:
  condor_engine: {declare: {WRECKED: 0}, keys: {flame_direction: 0, flames: [[-9.6, -42, 10], [9.6, -42, 10]]}}
  condor_engine_wreck: {declare: {WRECKED: 1}}
*/
// The Condor's outer nacelle: two engines under one yoke.
#include "condor.inc"

#declare EngineAt = <9.6, 0, 0>;
#declare Cowlings = object { Both(Cowling(EngineAt, 8.8, 34)) Livery(Orange) }
#declare Fittings = union {
  Both(EngineFittings(EngineAt, 8.8, 34))
  Slab(<0, 0, -2>, <3.4, 9, 27>, 1.6, 2.4)
  #for (I, 0, 2) sphere { <0, 8.8, 4 + I * 5>, 1.1 Lamp(Cyan) } #end
  Livery(Slate)
}

#if (WRECKED)
  #declare Blast = union { Gash(<-10, 0, 32>, <15, 0, 26>) Gash(<10, 0, -6>, <11, 0, 19>) Gash(-38 * z, <9, 0, 12>) }
  #declare Hulk = union {
    union { object { Cowlings } object { Fittings } clipped_by { object { Blast inverse } } }
    // The bared shafts and compressor discs.
    Both(union {
      cylinder { -z * 30, z * 24, 2.6 }
      #for (Stage, -24, 16, 4)
        cylinder { 0, z * 1.5, Between(4.4, 6.6) rotate y * Between(-12, 12) translate z * Stage }
      #end
      box { <-7, -7, -28>, <7, -6, 14> texture { Black } }
      texture { Steel }
      translate EngineAt
    })
    Scrap(<9, 6, -6>, <8, 0, 16>, 8, 4.4)
  }
  #declare Model = Smouldering(Smouldering(Hulk, <10, 0, -6>, <7, 0, 14>, 20), <-10, 0, 12>, 9, 12)
#else
  #declare Model = union { object { Cowlings } object { Fittings } }
#end

/*PAINT
<path d="M0-36H20V-28H0ZM0 25H20V36H0Z" fill="#b8bab8"/>
<path d="M0-25.6H20V-23H0Z" fill="#fff6e0"/>
<path d="M0-28H20V-25.6H0ZM0 23H20V25H0Z" fill="#2a3040"/>
<path class="seam" d="M3-12H20M3 7H20M3 30H20"/>
*/
