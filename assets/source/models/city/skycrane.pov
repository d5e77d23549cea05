/*SPRITES
size: [150, 176]
facing: 180
grime: 0.9
keys: {turns: false, altitude: 54, rotor: {sprite: skycrane_rotor, at: [[0, 44], [0, -58]]}}
sprites:
  skycrane: {declare: {DAMAGE: 0, WRECKED: 0}}
  skycrane_damaged: {declare: {DAMAGE: 2, WRECKED: 0}}
*/
// A flying crane with tandem rotors. Its gantry carries a crate of drones at x = 52 on either side.
#include "garrison.inc"
#include "scars.inc"

#declare Airframe = union {
  union {
    Loft(array[6] { <78, 2, 2, 0>, <72, 11, 7, 0>, <56, 17, 12, 1>, <38, 16, 12, 2>, <26, 11, 8, 4>,
                    <20, 8, 6, 5> }, .8)
    Slab(<0, 4, -6>, <10, 10, 44>, 4, 3)
    Loft(array[5] { <-30, 8, 6, 6>, <-42, 15, 11, 6>, <-60, 14, 12, 7>, <-76, 7, 8, 7>, <-84, 1, 2, 7> }, .9)
    Both(object { Wing(array[2] { <8, -60, -78, 3>, <40, -72, -84, 1.6> }) translate y * 6 })
    Both(object { Wing(array[2] { <10, 56, 36, 3.4>, <34, 48, 38, 2> }) translate y * 2 })
    Sooty(Yellow)
  }
  #for (Mast, -44, 58, 102)
    Slab(<0, 10, -Mast>, <8, 11, 11>, 3, 4)
    Hatch(<0, 22, -Mast>, 5)
  #end
  cylinder { <0, 15, -48>, <0, 15, 36>, 1.5 texture { Steel } }
  #for (Bearing, -34, 26, 12) Slab(<0, 13, Bearing>, <4, 4, 1.8>, 1, .5) #end
  Gatling(<0, -1, 72>, 3, 14)
  Both(union {
    // The windscreen's panes, and a searchlight.
    #for (Pane, 0, 1)
      object { Slab(<0, 0, 0>, <2.9, 4, 4.4>, 1.4, 1) Glass(Rgb(0, 170, 200))
               rotate <24, Pane * 26, -Pane * 22> translate <3.1 + Pane * 5.4, 7.4 - Pane * 1.4, 65 - Pane * 2.6> }
    #end
    sphere { <8, 3, 73>, 1.8 Lamp(Headlight) }
    // The gantry: two beams, braced together.
    #for (Beam, -16, 16, 32) object { Slab(<38, 5, Beam>, <32, 5, 3>, 1.2, 1) Hazard(8) } #end
    #for (Bay, 10, 58, 16)
      cylinder { <Bay, 7, -14>, <Bay + 8, 7, 14>, 1 texture { Steel } }
      cylinder { <Bay + 8, 7, 14>, <min(Bay + 16, 68), 7, -14>, 1 texture { Steel } }
    #end
    Slab(<69, 4, 0>, <2.4, 7, 21>, 1, 1)
    Ram(<9, 10, 30>, <34, 10, 17>, 1.8)
    Pod(<20, 9, 0>, 7, -24, -54)
    Intake(<20, 9, -24>, 5.4)
    Nozzle(<20, 9, -54>, 5.6, 7)
    cylinder { <20, 9, -33>, <20, 9, -29>, 7.3 Hazard(5) }
    Vent(<20, 16.2, -42>, 2.6, 5, 5)
    Pod(<34, 2, 0>, 4.6, 56, 32)
    #for (Tube, -1, 1) cone { <34 + Tube * 2, 3, 55>, 1.2, <34 + Tube * 2, 3, 61>, .2 Enamel(Scarlet) } #end
    Slab(<40, 4, -77>, <1.6, 8, 9>, 1, 1)
    box { <6, 13, -8>, <7.4, 14.2, 8> Lamp(rgb EyeAmber) }
  })
  texture { Graphite }
}

#declare Model = Scarred(Airframe, array[4] { <-9, 5, 36>, <3, 6, -14>, <22, 5, -71>, <-20, 5, -36> })

/*PAINT
<path d="M0-80H13V-55H0Z M0-34 18-44V-37L0-27Z M0-24H4.4V40H0Z M0 70 16 62V68L0 76Z M28 60H34V86H28Z
         M22-58H27V-34H22Z" fill="#22242a"/>
<path class="seam" d="M0-50H18M4-18H10M4-6H10M4 6H10M4 18H10M4 30H12M0 48H16M0 56H16M10 73 40 80M12-56V-30"/>
<path class="rivets" d="M8.6-24V34M14-52V-36"/>
*/
