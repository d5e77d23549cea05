/*SPRITES
size: [244, 1420]
shear: 0.25
grime: 0.8
declare: {WRECKED: 0, HALF_BEAM: 106, HALF_LENGTH: 700}
keys: {turns: false, altitude: 5}
*/
// The hull of the Leviathan, bow up the screen, with empty beds for the parts that the game draws over it.
#include "navy.inc"
#include "lines.inc"

// The point at Height that shows at a part's offset. The stock's boss must use the same offsets.
#macro Shown(Right, Down, Height) <Right, Height, -Down - Height * SHEAR> #end

#macro Chain(From, To)
  #local Links = floor(vlength(To - From) / 3.4);
  #for (Link, 0, Links)
    torus { 1.3, .55 scale <1, 1, 1.5> rotate z * mod(Link, 2) * 80 translate From + (To - From) * Link / Links }
  #end
#end

#macro Conduits(From, To)
  #for (Pipe, -1, 1) cylinder { From + x * Pipe * 3, To + x * Pipe * 3, 1.25 texture { Steel } } #end
  #for (Clamp, 0, 1, 24 / vlength(To - From)) House(From + (To - From) * Clamp - y * 2, <5.6, 4, 1.6>, 0, .3) #end
#end

#declare Forecastle = union {
  // The ram: a ridge of armour up the stem.
  object { Blade(array[5] { <0, 706, .1, 1>, <0, 680, 5, 8>, <0, 640, 6, 9>, <0, 600, 4, 5>, <0, 586, .1, .1> })
           Enamel(Red) }
  Both(union {
    union { Chain(<17, 1, 592>, <14, 1, 650>) texture { Gunmetal } }
    cone { <17, 0, 588>, 6, <17, 5, 588>, 4 Enamel(Brass) }
    cylinder { <14, 0, 652>, <14, 1, 652>, 3.6 texture { Black } }
    // The breakwater.
    union {
      box { <0, 0, -1>, <58, 6, 1> }
      #for (Knee, 5, 55, 7) box { <Knee, 0, -5>, <Knee + 1, 3.6, 0> } #end
      rotate y * 20 translate z * 578
    }
    Barbette(Shown(42, -526, 3), 14)
    Barbette(Shown(66, -398, 5), 18)
    Clutter(<52, 0, 462>, <8, 0, 30>, 6)
    Clutter(<72, 0, 326>, <14, 0, 42>, 11)
  })
  Clutter(<0, 0, 536>, <12, 0, 22>, 6)
  Barbette(Shown(0, -462, 6), 35)
  Barbette(Shown(0, -346, 16), 35)
}

#declare Tower = union {
  Storey(<0, 0, 205>, <56, 11, 104>, 26)
  Storey(<0, 11, 204>, <43, 13, 76>, 20)
  Storey(<0, 24, 208>, <31, 14, 52>, 14)
  Bridge(<0, 36, 240>, <36, 11, 17>)
  Storey(<0, 38, 200>, <21, 16, 28>, 9)
  Bridge(<0, 54, 208>, <24, 11, 14>)
  House(<0, 64, 204>, <10, 9, 10>, 1, 4)
  cylinder { <-32, 71, 204>, <32, 71, 204>, 2.8 }
  Dome(<0, 73, 204>, 6)
  Mast(<0, 38, 164>, 44, 34)
  Clutter(<0, 12, 294>, <22, 0, 8>, 4)
  Both(union {
    House(<32, 68, 204>, <4, 6, 5>, .4, 1)
    Dome(<33, 25, 150>, 7.5) Dome(<27, 25, 262>, 5)
    Clutter(<47, 12, 205>, <2, 0, 62>, 13)
    Clutter(<35, 25, 196>, <1, 0, 26>, 5)
    Clutter(<22, 12, 116>, <16, 0, 8>, 4)
    #for (Berth, 0, 1)
      object { House(<79, 0, 156 + Berth * 64>, <17, 1.5, 29>, 0, 3) Plates(Slate) }
      Launch(<71, 5, 156 + Berth * 64>, 23) Launch(<87, 5, 153 + Berth * 64>, 19)
      #for (Davit, -14, 14, 28)
        cylinder { <56, 9, 156 + Berth * 64 + Davit>, <99, 13, 156 + Berth * 64 + Davit>, 1 Enamel(Brass) }
      #end
    #end
  })
}

// The armoured bastion round the storm engine, with a hatch at each corner for a coil.
#declare Citadel = union {
  object { House(-y * 12, <120, 17, 104>, 5, 36) Plates(Slate) }
  House(y * 4, <104, 8, 92>, 5, 30)
  object { House(y * 11, <64, 8, 64>, 6, 32) Plates(Slate) }
  Barbette(Shown(0, 0, 22), 43)
  Around(union {
    House(<0, 12, 57>, <5.5, 11, 13>, 1.5, 2)
    box { <-1, 23, 49>, <1, 23.3, 64> Lamp(Sparks) }
  }, 8, 22.5)
  Both(union {
    #for (End, -1, 1, 2)
      Barbette(Shown(72, End * 54, 16), 17)
      cylinder { Shown(72, End * 54, 16) * <1, 1, 1>, Shown(72, End * 54, 16) + y, 14.6 Plates(Slate) }
      box { <-14, 1, -.5>, <14, 1.2, .5> translate Shown(72, End * 54, 16) texture { Black } }
      Vent(<22, 12.2, End * 77>, 13, 5, 4)
    #end
    Vent(<84, 12.2, -3>, 9, 22, 9)
    #for (Buttress, -56, 56, 16) House(<109, 0, Buttress>, <8, 9, 4>, 2, 1) #end
  })
}

#declare Waist = union {
  Storey(<0, 0, -252>, <48, 11, 160>, 18)
  #for (Stack, 0, 1)
    Storey(<0, 11, -156 - Stack * 104>, <36, 9, 46>, 12)
    Funnel(<0, 20, -160 - Stack * 104>, <24, 30, 33>)
    Both(union { #for (Pipe, -12, 12, 8)
      cylinder { <25, 20, -160 - Stack * 104 + Pipe>, <23, 47, -160 - Stack * 104 + Pipe>, 1.5 Enamel(Brass) }
    #end })
  #end
  Storey(<0, 11, -362>, <28, 14, 34>, 11)
  Bridge(<0, 25, -368>, <19, 10, 14>)
  Dome(<0, 35, -368>, 6)
  Mast(<0, 25, -338>, 36, 30)
  Both(union {
    Conduits(<54, 2, -104>, <54, 2, -396>)
    Clutter(<40, 12, -250>, <1, 0, 130>, 24)
    Barbette(Shown(92, 136, 4), 14)
    object { House(<94, -10, -137>, <24, 12, 26>, 2, 13) Plates(Slate) }
    Barbette(Shown(80, 212, 6), 18)
    object { House(Shown(78, 306, 0), <21, 2, 31>, 0, 4) texture { Gunmetal } }
    Clutter(<80, 0, -256>, <14, 0, 14>, 5)
    Clutter(<76, 0, -366>, <12, 0, 22>, 7)
  })
}

#declare Quarterdeck = union {
  Barbette(Shown(0, 466, 8), 35)
  Both(union {
    Barbette(Shown(74, 424, 4), 14)
    Clutter(<68, 0, -490>, <14, 0, 36>, 9)
  })
  // The flight deck and its lift.
  House(<0, -4, -618>, <101, 9, 78>, 0, 26)
  object { House(<0, 4, -618>, <98, 1.8, 75>, 0, 25) Plates(Rgb(70, 78, 90)) }
  Both(union { #for (Edge, -660, -574, 17) box { <99, 4, Edge>, <100.6, 5.6, Edge + 4> Lamp(Cabin) } #end })
}

#declare Model = union {
  object { Planform(-14, -3, 0) Enamel(Red) }
  object { Planform(-4, -.3, 2) Plates(Haze) }
  object { Planform(-1, 0, 9) Livery(Teak) }
  Both(union {
    GuardRail(3, 9)
    #for (Along, -520, 560, 45)
      #local Edge = <HalfBeamAt(Along) - 6, 0, Along>;
      #for (Bitt, -2, 2, 4) cylinder { Edge + z * Bitt, Edge + <0, 3, Bitt>, 1.3 texture { Gunmetal } } #end
      #local Edge = <HalfBeamAt(Along + 22) - 6.4, 1.5, Along + 22>;
      sphere { 0, 1 scale <2, 2, 5> translate Edge Enamel(Rgb(232, 230, 220)) }
    #end
  })
  object { Forecastle } object { Tower } object { Citadel } object { Waist } object { Quarterdeck }
  Plates(Haze)
}

/*PAINT
<path d="M0-700H40L70-560 0-582Z" fill="#3c4654" opacity=".9"/>
<path d="M6-676 44-640V-626L6-662Z M6-640 56-598V-584L6-626Z" fill="#e8e4d8" opacity=".85"/>
<circle cy="-460" r="47" fill="#2c2622" opacity=".4"/>
<circle cy="-342" r="49" fill="#2c2622" opacity=".4"/>
<circle cy="468" r="49" fill="#2c2622" opacity=".4"/>
<path d="M0-412H90M0-290H100M56 176H100M56 342H100M0 404H100M0 524H94" stroke="#40301e" opacity=".7"/>
<path d="M0-89H66M0 89H66" stroke="#e8b422" stroke-width="4"/>
<path d="M0-89H66M0 89H66" stroke="#151515" stroke-width="4" stroke-dasharray="4"/>
<path d="M0 548H72L93 569V667L72 688H0" fill="none" stroke="#e8e4d8" stroke-width="1.6"/>
<path d="M0 556H24V604H0Z" fill="#59626f" stroke="#e8b422" stroke-width="2" stroke-dasharray="3"/>
<circle cy="644" r="25" fill="none" stroke="#e8e4d8" stroke-width="2.6"/>
<path d="M0 626 16 654H8L0 640Z" fill="#d03018"/>
<path d="M4 676V686M14 676V686M24 676V686" stroke="#e8e4d8" stroke-width="5"/>
<path d="M42 556H74V682H42Z" class="shade"/>
<path class="seam" d="M64-34H98M64 34H98M44-70V-86M44 70V86M0 612H96M32 548V688"/>
*/
