/*SPRITES
size: [88, 88]
headings: 16
grime: 0.7
declare: {WRECKED: 0}
keys: {altitude: 32, rotor: {sprite: tiltrotor_rotor, at: [[-32, -6], [32, -6]]}}
*/
// A gunship with a rotor at each tip of a wing that sweeps forwards, and a forked tail.
#include "garrison.inc"

#declare Model = union {
  union {
    Loft(array[7] { <31, .6, .6, 0>, <25, 4.6, 3.6, 0>, <14, 7.6, 6, 0>, <0, 8.4, 6.6, 0>, <-13, 6.6, 5, 0>,
                    <-24, 3.6, 2.6, 1>, <-31, 2, 1, 2> }, 1.3)
    Both(union {
      object { Wing(array[3] { <0, 6, -12, 3>, <14, 7, -7, 2.4>, <31, 12, 1, 1.8> }) translate y * 4.6 }
      object { Wing(array[2] { <0, -20, -30, 1.6>, <16, -30, -37, .8> }) rotate z * 24 translate y * 2 }
    })
    Painted(Yellow, Bright)
  }
  Canopy(<0, 3.6, 19>, <3.6, 3.2, 6>, Rgb(0, 170, 200))
  Slab(<0, 5, -3>, <3.6, 4, 9>, 1.6, 2)
  Vent(<0, 9.1, -5>, 1.8, 4, 4)
  Both(union {
    Pod(<32, 5, 0>, 5, 16, -7)
    cylinder { <32, 5, 10>, <32, 5, 13>, 5.1 Enamel(Scarlet) }
    Intake(<32, 5, 16>, 3.8)
    Nozzle(<32, 5, -7>, 3.8, 4)
    Slab(<9, -2, 10>, <3, 4.6, 8>, 1.4, 1.8)
    Gatling(<9.6, 1, 17>, 1.9, 12)
    #for (Rail, 17, 23, 5) Missile(<Rail, 2, 3>, 1.3, 16, Scarlet) #end
  })
  texture { Graphite }
}

/*PAINT
<path d="M0-32H5V-10L0-7Z M16-14H20L17 10H13Z M22-14H24L21.4 10H19.4Z M9 22H18V40H9Z
         M0 12 8 8V13L0 18Z" fill="#22242a"/>
<path class="seam" d="M4 7 30-4M4-3H12M0 21H5"/>
*/
