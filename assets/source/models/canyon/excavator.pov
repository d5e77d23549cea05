/*SPRITES
size: [208, 204]
facing: 180
grime: 0.9
keys: {turns: false, altitude: 5}
sprites:
  excavator: {declare: {DAMAGE: 0}}
  excavator_damaged: {declare: {DAMAGE: 1}}
  excavator_wreck: {declare: {DAMAGE: 2}}
*/
// A mining machine on four crawlers. Its two booms end in sockets, at <84, 66>, for the bucket wheels.
#include "raiders.inc"

#declare Crawler = union {
  box { <-12, 0, -29>, <12, 6, 29> texture { Black } }
  #for (Link, -30, 30, 4) Slab(<0, 4 - pow(abs(Link) / 30, 8) * 3, Link>, <13, 3, 1.5>, .8, .5) #end
  object { Slab(<0, 6, 0>, <7, 5, 20>, 2, 3) Armour(Blue) }
  Plain(Rgb(84, 80, 78), Satin)
}

#declare House = union {
  Slab(<0, 12, -12>, <37, 14, 44>, 5, 14)
  object { Slab(<0, 20, -30>, <25, 13, 21>, 4, 7) Armour(White) }
  object { Slab(<0, 12, 38>, <19, 17, 17>, 5, 9) Armour(White) }
  Both(object { Slab(<36, 12, -18>, <11, 9, 24>, 4, 6) Armour(White) })
  Armour(Blue)
}
#declare Holes = union {
  Gash(<-22, 0, 8>, <11, 0, 13>) Gash(<16, 0, -42>, <12, 0, 10>)
  #if (WRECKED) Gash(<6, 0, -6>, <26, 0, 30>) #end
}

#declare Model = union {
  Breached(House, Holes)
  #if (DAMAGE) Furnace(<0, 12, -14>, <32, 3, 36>) #end
  Slab(<0, 4, -14>, <50, 8, 48>, 3, 18)
  // The counterweight on its tail, and the cab's windows.
  object { Slab(<0, 20, -84>, <30, 12, 11>, 3, 5) Armour(Yellow) }
  #for (Pane, -1, 1) box { <Pane * 7 - 2.8, 26, 44>, <Pane * 7 + 2.8, 29.3, 49> Lamp(rgb EyeAmber) } #end
  #if (!WRECKED) Fan(<0, 33.4, -30>, 11) Socket(<0, 27, 4>, 10) #end
  Both(union {
    object { Crawler translate <58, 0, -58> }
    object { Crawler translate <58, 0, 10> }
    object { Truss(<26, 24, 14>, <84, 16, 66>, 8, 6) Armour(White) }
    object { Truss(<16, 28, -48>, <18, 26, -76>, 6, 3) Armour(White) }
    cylinder { <26, 22, 14>, <84, 14, 66>, 4.4 texture { Rubber } }
    cylinder { <30, 18, -22>, <56, 20, 20>, 2.8 texture { Gunmetal } }
    cylinder { <56, 20, 20>, <72, 21, 48>, 1.6 texture { Steel } }
    cylinder { <24, 20, 12>, <24, 32, 12>, 8 Armour(Yellow) }
    sphere { 0, 4.4 scale <1, .4, 1> translate <24, 32, 12> texture { Steel } }
    Socket(<84, 22, 66>, 13)
    Vent(<38, 21.2, -26>, 4, 9, 6)
    Vent(<18, 33.2, -30>, 2.4, 11, 7)
    Machinery(<28, 26, -10>, <28, 26, 4>, 2)
    Machinery(<15, 26, -8>, <13, 26, 22>, 4)
    Machinery(<58, 11, -74>, <58, 11, -42>, 4)
    Machinery(<58, 11, -6>, <58, 11, 22>, 3)
    Barrel(<8, 16, 52>, 2, 24)
    Barrel(<15, 14, 46>, 1.4, 20)
  })
  #if (WRECKED) Scrap(y * 14, <52, 0, 58>, 22, 11) #end
  Armour(Navy)
}

/*PAINT
<path d="M0 78 8 90H14L6 78Z M13 78 21 90H27L19 78Z" fill="#181818"/>
<path d="M0-42H4V-22H0Z M26-2H48V3H26Z" fill="#2c62b4"/>
<path d="M54-16H62V-12H54Z M54 52H62V56H54Z M54-8H62V-4H54Z M54 60H62V64H54Z" fill="#eef2f4"/>
<path class="seam" d="M0-36H18M10-36V-22M0 12H24M0 47H22M28 12H46M12-20V8M12-12H34"/>
<path class="rivets" d="M2 15H20M2 45H18M31 6V38"/>
*/
