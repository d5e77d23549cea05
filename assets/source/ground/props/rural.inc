// Villages, farms and ruins.

#declare Terracotta = <136, 84, 62>;
#declare Slate = <90, 98, 104>;
#declare Brown = <112, 84, 64>;

#macro House(RoofTint)
  union {
    Gabled(<8, 9, 12>, 0.7, Whitewash, RoofTint)
    Block(<2.6, 9, 6>, <1.1, 8, 1.4>, Stone)
    Block(<2.6, 17, 6>, <0.6, 0.1, 0.9>, Black)
    object { Gabled(<2.4, 2, 3>, 0.7, Whitewash, RoofTint) rotate y * 90 translate <-4, 10.5, -3> }  // dormer
  }
#end

#macro WingedHouse(RoofTint)
  union {
    House(RoofTint)
    object { Gabled(<6, 8, 8>, 0.7, Whitewash, RoofTint * 0.94) rotate y * 90 translate <9, 0, -4> }
  }
#end

#declare RedHouse = House(Terracotta)
#declare SlateHouse = House(Slate)
#declare BrownHouse = House(Brown)
#declare RedVilla = WingedHouse(Terracotta * 1.05)
#declare SlateVilla = WingedHouse(Slate)
#declare Barn = Gabled(<10, 9, 19>, 0.55, RedLead, <106, 108, 106>)
#declare Shed = Gabled(<7, 7, 12>, 0.4, Timber, <116, 88, 66>)

#declare Church = union {
  Gabled(<10, 14, 26>, 0.9, Stone, Slate)
  object { Gabled(<8, 13, 21>, 0.9, Stone, Slate) rotate y * 90 translate z * 9 }
  Column(z * 26, 8, 11, Stone)
  cone { <0, 11, 26>, 9, <0, 19, 26>, 0 Worn(Slate) }
  Block(-z * 30, <7, 30, 7>, Whitewash)
  Windows(<0, 23, -30>, 6, 7)
  #declare Copper = Worn(<84, 130, 114>)
  Tapered(<0, 30, -30>, <8, 22, 8>, 7.8, Copper)
}

#declare Graves = union {
  #for (Row, -2, 2) #for (File, -2, 2)
    #if (mod(Row * 3 + File + 20, 7))
      Block(<File * 5.5, -1, Row * 6.5>, <1.2, 4, 0.45>, Whitewash)
      Block(<File * 5.5, -1, Row * 6.5 - 2>, <1, 1.4, 1.6>, Stone)
    #end
  #end #end
}

#declare Allotment = union {
  box { <-11, -2, -8>, <11, 0.7, 8> Worn(<84, 66, 48>) }
  #for (Bed, -3, 3) #for (Plant, -6, 6, 2)
    sphere { <Bed * 3, 0.9, Plant>, 0.8 + 0.15 * mod(Bed + 3, 3) Plain(<72 + 22 * mod(Bed + 3, 3), 112, 58>) }
  #end #end
  #for (Side, -1, 1, 2)
    Block(x * Side * 11, <0.3, 2.4, 8>, Timber)
    Block(z * Side * 8, <11, 2.4, 0.3>, Timber)
  #end
}

#declare Fountain = union {
  torus { 7, 1 translate y texture { Whitewash } }
  cylinder { 0, y, 7 Plain(<56, 104, 112>) }
  cone { 0, 2.2, y * 7, 0.7 texture { Whitewash } }
}

#macro Stall(Tint)
  union {
    #for (Stripe, -2, 2)
      box { <Stripe * 1.8 - 0.9, 4, -3>, <Stripe * 1.8 + 0.9, 4.3, 3> Plain((mod(Stripe, 2) ? <176, 172, 158> : Tint)) }
    #end
    rotate -x * 12
  }
#end

#macro Parasol(Tint)
  union {
    cone { y * 4, 3.4, y * 5.4, 0 Plain(Tint) }
    box { <3, 0, -4>, <5, 0.6, 0.5> Plain(<170, 168, 156>) }
  }
#end

#declare Silo = union {
  Column(-y, 7, 22, Metal)
  cone { y * 21, 7.3, y * 25, 1 texture { Metal } }
  #for (Rib, 0, 11) cylinder { y * 25.2, <7.3, 21.1, 0>, 0.2 rotate y * Rib * 30 texture { DarkMetal } } #end
  #for (Hoop, 3, 18, 5) torus { 7, 0.25 translate y * Hoop texture { DarkMetal } } #end
}

#declare Greenhouse = union {
  #for (Tunnel, -1, 1)
    cylinder { <Tunnel * 10, 0, -15>, <Tunnel * 10, 0, 15>, 4.5 Worn(<128, 146, 142>) }
    #for (Hoop, -15, 15, 3.75) torus { 4.5, 0.25 rotate x * 90 translate <Tunnel * 10, 0, Hoop> texture { Metal } } #end
  #end
}

#declare HayBale = cylinder { <-2, 2, 0>, <2, 2, 0>, 2.3 Plain(<164, 142, 84>) }

#declare Sheep = union {
  sphere { 0, 1.3 scale <1, 1, 1.55> translate y * 1.6 Plain(<172, 168, 152>) }
  sphere { <0, 1.8, 2.2>, 0.7 texture { Black } }
}

#macro Turbine(Phase)
  union {
    Column(-2 * y, 7, 2.8, Concrete)
    cone { 0, 2.6, y * 52, 1.4 }
    sphere { 0, 1 scale <2.4, 2.4, 6> translate y * 53 }
    // The rotor leans far back, or the camera would see it edge on.
    union {
      sphere { 0, 2 }
      #for (Blade, Phase, Phase + 240, 120)
        cone { 0, 0.8, y * 4, 1.3 rotate z * Blade }
        cone { y * 4, 1.9, y * 31, 0.45 scale <1, 1, 0.4> rotate z * Blade }
      #end
      rotate x * 42 translate <0, 56, -6>
    }
    Plain(<166, 170, 170>)
  }
#end

#declare Lighthouse = union {
  Column(-6 * y, 13, 8, Stone)
  #for (Band, 0, 4)
    cone {
      y * Band * 10, 8.5 - Band * 0.6, y * (Band + 1) * 10, 7.9 - Band * 0.6
      #if (mod(Band, 2)) texture { RedLead } #else texture { Whitewash } #end
    }
  #end
  Column(y * 50, 7.5, 1, DarkMetal)
  torus { 7.3, 0.35 translate y * 53 texture { Whitewash } }
  cylinder { y * 51, y * 58, 4 Plain(<230, 210, 140>) }
  cone { y * 58, 4.8, y * 62, 0.4 texture { RedLead } }
}

// Courses of loose masonry along z. Decay, from 0 to 1, says how much has fallen.
#macro RuinedWall(HalfLength, Decay)
  #local Fall = seed(HalfLength + Decay * 50);
  union {
    #for (Along, -HalfLength, HalfLength, 3)
      #local Standing = 13 * (1 - Decay * pow(sin(Along * 0.07 + HalfLength), 2) * (0.7 + 0.3 * rand(Fall)));
      box { <-2.6, -14, Along - 1.5>, <2.6, Standing, Along + 1.5> Worn(<146, 138, 118> * (0.82 + 0.25 * rand(Fall))) }
      #if (Standing > 10 & mod(Along + HalfLength, 6) = 0) Block(<-2, Standing, Along>, <0.8, 2.4, 1.5>, Stone) #end
      #if (Standing < 9) object { Boulder[1] scale 0.7 translate <0, 0, Along> + Jitter(Fall) * <9, 0, 2> } #end
    #end
    texture { Stone }
  }
#end

#macro RuinedTower(Decay)
  union {
    Column(-16 * y, 8, 24, Stone)
    #for (Step, 0, 19)
      box {
        <6.5, -16, -1.6>, <9.5, 22 + 2.4 * mod(Step, 2) - Decay * 16 * pow(sin(Step * pi / 20), 4), 1.6>
        Worn(<148, 140, 120> * (0.86 + 0.07 * mod(Step * 7, 4))) rotate y * Step * 18
      }
    #end
  }
#end

#declare Keep = union {
  Block(-6 * y, <12, 22, 12>, Timber)
  #for (Side, 0, 3)
    object { RuinedWall(12, Side * 0.22) scale <0.8, 2.1, 1> translate -x * 12 rotate y * Side * 90 }
  #end
}
