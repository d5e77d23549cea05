// A wheel-shaped station, broken in two places.
#declare RingRadius = 290;
#declare Bays = 60;
#declare Garden = Worn(<50, 122, 84>)
#declare Garden = texture { Garden finish { emission 0.45 * LIT } }
#declare Scorched = Worn(<50, 46, 46>)

// One bay of the rim, lying along x. Every fifth is a bulkhead, and the rest have gardens under glass.
#macro RimBay(Index, Skin)
  union {
    Tapered(-y * 22, <17.6, 18, 42>, 0.5, Frame)
    #for (Edge, -1, 1, 2)
      cylinder { -x * (15.2 + Edge * 1.5), x * (15.2 + Edge * 1.5), 11 translate <0, -6, Edge * 31> texture { Skin } }
      torus { 11, 1 rotate z * 90 translate <15, -6, Edge * 31> texture { Frame } }
    #end
    #if (mod(Index, 5) = 0)
      Tapered(-y * 8, <13, 15, 47>, 3, Decking)
      Machinery(y * 7, <6, 0, 36>, 18)
    #else
      box { <-16, -5, -18>, <16, -3, 18> texture { Garden } }
      #for (Rib, -15, 15, 7.5) torus { 19, 0.7 rotate z * 90 scale <1, 0.4, 1> translate <Rib, -3, 0> } #end
      Block(y * 4, <15.4, 1, 1.4>, Skin)
      Block(<0, 4.4, 31>, <9, 0.8, 0.6>, Cabin)
      Block(<0, 4.4, -31>, <12, 0.8, 0.5>, Strip)
    #end
    texture { Skin }
  }
#end

// What is left of a bay once its plating has gone: hoops, stringers of uneven length, and embers.
#macro BareBay()
  union {
    #for (Hoop, -12, 12, 12)
      torus { 38, 1.5 rotate z * 90 scale <1, 0.4, 1> rotate Jitter(Luck) * 9 translate <Hoop, -10, 0> }
    #end
    #for (Stringer, -36, 36, 8)
      cylinder { <-18 - 14 * rand(Luck), -8, Stringer>, <14 + 18 * rand(Luck), -8, Stringer> + Jitter(Luck) * 5, 1 }
    #end
    #for (Plate, 1, 9)
      object { Block(<0, 0, 0>, <7, 1, 6>, Scorched) rotate Jitter(Luck) * 40 translate Jitter(Luck) * <14, 5, 34> }
    #end
    box { <-9, -16, -30>, <9, -15, 30>
          pigment { wrinkles scale 9 color_map { [0.45 rgb 0.004] [0.8 rgb <0.5, 0.1, 0.01>] } }
          finish { emission LIT } }
    texture { Decking }
  }
#end

#macro OnRim(Bay, Index) object { Bay translate z * RingRadius rotate y * Index * 360 / Bays } #end

// The bays from First to Last, stripped at both ends.
#macro RimArc(First, Last)
  union {
    #for (Index, First, Last)
      #switch (min(Index - First, Last - Index))
        #case (0) OnRim(BareBay(), Index) #break
        #case (1) OnRim(RimBay(Index, Scorched), Index) #break
        #else OnRim(RimBay(Index, Hull), Index)
      #end
    #end
  }
#end

// Plates that spray outward from a break in the rim.
#macro Splinters(Bearing)
  union {
    #for (Piece, 1, 70)
      #local Size = 1.6 + 7 * pow(rand(Luck), 3);
      prism {
        0, 0.15, 5, <-1, -0.6>, <rand(Luck), -0.8>, <1, rand(Luck)>, <-0.4, 0.7>, <-1, -0.6>
        scale Size rotate Jitter(Luck) * <50, 180, 50>
        translate (Jitter(Luck) + Jitter(Luck)) * <44, 8, 56> + <0, -16, RingRadius>
        #if (mod(Piece, 4)) texture { Decking } #else texture { Foil } #end
      }
    #end
    rotate y * Bearing
  }
#end

#macro Spoke(Length)
  union {
    cylinder { <0, -12, 50>, <0, -12, Length>, 6 texture { Hull } }
    Mirrored(object { Girder(<10, -12, 50>, <10, -12, Length + 12>, 3, div(Length, 9)) texture { Decking } })
    #for (Stop, 104, Length - 20, 110) object { Module(12, 15, Foil) translate <0, -12, Stop> } #end
  }
#end

#macro RingStation()
  #local Hull = texture { PaleHull }
  #local Decking = texture { PaleDecking }
  #local Strip = texture { BrightStrip }
  union {
    RimArc(9, 25)
    RimArc(31, 62)
    object { RimArc(3, 7) rotate y * 3 translate <6, -8, 56> }
    Splinters(168)
    Splinters(28)
    object { Spoke(258) rotate y * 90 }
    object { Spoke(258) rotate y * 210 }
    object { Spoke(258) rotate y * 270 }
    object { Spoke(258) rotate y * 330 }
    object { Spoke(150) rotate y * 30 }
    object { Spoke(190) rotate y * 150 }
    cone { -y * 26, 70, -y * 2, 60 texture { Hull } }
    Column(-y * 2, 54, 2, Decking)
    torus { 55, 0.8 texture { Strip } }
    Radial(Tapered(<0, -20, 62>, <12, 24, 12>, 4, Decking), 6, 30)
    Radial(union { Machinery(<0, 0, 39>, <9, 0, 6>, 8) }, 8, 0)
    object { GunPad() translate y }
    #for (Bearing, 210, 330, 60) object { GunPad() translate z * 160 rotate y * Bearing } #end
    object { GunPad() translate x * 160 }
  }
#end
