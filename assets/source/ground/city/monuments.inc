// The city's works of stone. Their fronts face -z.

// A hall along x under a pitched roof, with a row of tall lit windows.
#macro Hall(Size, Rise, Roofing)
  union {
    Block(0 * y, Size, Limestone)
    prism {
      -Size.x, Size.x, 4, <0, -Size.z - 1>, <Rise, 0>, <0, Size.z + 1>, <0, -Size.z - 1>
      rotate z * 90 translate y * Size.y texture { Roofing }
    }
    Block(y * (Size.y + Rise - 0.4), <Size.x, 1, 0.5>, Mortar)
    #local Bays = floor(Size.x / 5);
    #for (Bay, 0, Bays - 1)
      #local Along = Size.x * ((2 * Bay + 1) / Bays - 1);
      Block(<Along, Size.y * 0.55, 0>, <1.9, Size.y * 0.36, Size.z + 0.2>, LitGlass)
      Block(<Along, 2, 0>, <1.9, Size.y * 0.32, Size.z + 0.2>, LitGlass)
      Block(x * (Along + Size.x / Bays - 0.2), <0.9, Size.y + 1, Size.z + 1.4>, Limestone)
    #end
  }
#end

#macro Pinnacle(Base, Half, Height)
  Block(Base, <Half, Height, Half>, Limestone)
  Tapered(Base + y * Height, <Half * 1.2, Half * 5, Half * 1.2>, Half * 1.15, Limestone)
#end

#macro Belfry(Base, Half, Height, Spire)
  union {
    Block(0 * y, <Half, Height, Half>, Limestone)
    #for (Stage, 1, 3)
      Block(y * Height * Stage / 3, <Half + 1, 1.2, Half + 1>, Limestone)
      Mirrored(Block(<Half * 0.36, Height * (Stage - 0.7) / 3, 0>, <1.3, Height / 5.5, Half + 0.2>, LitGlass))
    #end
    #for (Corner, 45, 315, 90) Pinnacle(vrotate(x * Half * 1.36, y * Corner), 1.7, Height + 3) #end
    Tapered(y * Height, <Half - 2, Spire, Half - 2>, Half - 2.2, Copper)
    translate Base
  }
#end

#macro Dome(Base, Radius)
  union {
    Column(0 * y, Radius, Radius * 0.7, LitGlass)
    #for (Rib, 0, 340, 20)
      cylinder { x * Radius, <Radius, Radius * 0.7, 0>, Radius * 0.11 rotate y * Rib texture { Limestone } }
    #end
    Column(y * Radius * 0.62, Radius * 1.14, 1.6, Limestone)
    union {
      sphere { 0, Radius Worn(<78, 136, 122>) }
      #for (Rib, 0, 160, 20) torus { Radius, 0.55 rotate <90, Rib, 0> texture { Mortar } } #end
      clipped_by { plane { -y, 0 } }
      bounded_by { sphere { 0, Radius + 1 } }
      scale <1, 1.1, 1> translate y * Radius * 0.7
    }
    Column(y * Radius * 1.7, Radius * 0.17, Radius * 0.4, Limestone)
    cone { y * Radius * 2.1, Radius * 0.22, y * Radius * 2.5, 0 texture { Ochre } }
    translate Base
  }
#end

// A round window in a south wall.
#macro Rose(Centre, Radius)
  union {
    cylinder { 0, -z * 0.4, Radius texture { LitGlass } }
    #for (Bar, 0, 150, 30) box { <-0.3, -Radius, -0.6>, <0.3, Radius, 0> rotate z * Bar } #end
    torus { Radius, 0.8 rotate x * 90 }
    texture { Limestone } translate Centre
  }
#end

// The nave runs along x, with the towers at its west end.
#macro Cathedral()
  union {
    Hall(<100, 40, 17>, 19, Copper)
    Hall(<92, 17, 33>, 8, Slates[0])
    object { Hall(<58, 40, 16>, 19, Copper) rotate y * 90 translate x * 34 }
    Block(<34, 0, -58>, <16, 42, 1>, Limestone)
    Rose(<34, 28, -59>, 10)
    Block(<34, 0, -59>, <4, 13, 0.4>, LitGlass)
    Column(x * 100, 17, 40, Limestone) cone { <100, 40, 0>, 18, <100, 59, 0>, 0 texture { Copper } }
    #for (Chapel, -70, 70, 35)
      #local Place = x * 100 + vrotate(x * 25, y * Chapel);
      Column(Place, 9, 17, Limestone) cone { Place + y * 17, 10, Place + y * 27, 0 texture { Slates[0] } }
    #end
    #for (Side, -1, 1, 2)
      Belfry(<-102, 0, Side * 23>, 13, 72, 44)
      Pinnacle(<34 + Side * 17, 0, -58>, 2.6, 50)
      #for (Along, -78, 90, 14)
        #if (abs(Along - 34) > 20)  // flying buttresses
          Pinnacle(<Along, 0, Side * 38>, 1.7, 25)
          cylinder { <Along, 23, Side * 38>, <Along, 37, Side * 17>, 1.2 texture { Limestone } }
        #end
      #end
    #end
    Dome(<34, 48, 0>, 19)
  }
#end

#macro StationHall()
  union {
    Hall(<124, 26, 15>, 10, Slates[1])
    Mirrored(union { Block(x * 118, <17, 32, 19>, Limestone) Tapered(<118, 32, 0>, <18, 12, 20>, 10, Copper)
                     #for (Pane, 108, 128, 10) Block(<Pane, 5, 0>, <2.4, 20, 19.2>, LitGlass) #end })
    Belfry(-z * 12, 12, 66, 24)
    Rose(<0, 55, -24.6>, 7.5)
  }
#end

#macro Palace()
  union {
    Hall(<104, 26, 20>, 9, Slates[0])
    #for (Wing, -92, 92, 92) object { Hall(<34, 29, 15>, 9, Copper) rotate y * 90 translate x * Wing } #end
    Dome(y * 32, 21)
  }
#end

#macro TriumphalArch()
  union {
    Mirrored(union {
      Block(x * 22, <10, 40, 14>, Limestone)
      #for (Along, 15, 29, 14) Column(<Along, 0, -15.4>, 1.7, 36, Whitewash) #end
    })
    Block(y * 30, <32, 18, 14>, Limestone)
    Block(y * 37, <34, 2, 17>, Limestone)
    Block(y * 41, <22, 4, 14.2>, LitGlass)
    Block(y * 48, <33.5, 1.6, 15.5>, Limestone)
    Tapered(y * 49, <27, 4, 11>, 5, Copper)
    Pinnacle(y * 52, 2.4, 6)
  }
#end

// A curved walk of columns, from one heading to another about its origin.
#macro Colonnade(Radius, From, To)
  union {
    #for (Turn, From, To, 2.5)
      union {
        Column(-z * 9, 1.7, 18, Whitewash) Column(z * 9, 1.7, 18, Whitewash)
        Block(y * 18, <Radius * 0.0232, 2 + Turn / 9000, 11.5>, Limestone)
        prism { -Radius * 0.023, Radius * 0.023, 4, <0, -9>, <4, 0>, <0, 9>, <0, -9>
                rotate z * 90 translate y * 20 texture { Copper } }
        Pinnacle(<0, 20, -10>, 0.8, 2)
        translate z * Radius rotate y * Turn
      }
    #end
  }
#end

#macro Rotunda() union { Column(0 * y, 17, 1.5, Limestone) Dome(y * 1.5, 12) } #end

#macro Obelisk()
  union { Tapered(0 * y, <8, 5, 8>, 2, Limestone) Tapered(y * 5, <3.4, 52, 3.4>, 1.4, Limestone)
          Tapered(y * 57, <2, 5, 2>, 1.9, Ochre) }
#end
