// The space elevator: its tether, the terminal at its top, and the solar farm along the spine beyond.

// It tapers away to the city that earth.py paints beneath its foot.
#macro Tether()
  #local Foot = <90, -18, -1054>;
  #local Head = <0, -18, -120>;
  union {
    #for (Side, -1, 1, 2) cone { Foot, 0.35, Head + x * Side * 9, 3 texture { Hull } } #end
    cone { Foot, 0.4, Head, 5 texture { Frame } }
    cone { Foot + y * 0.5, 0.25, Head + y * 5, 1 texture { Strip } }
    #for (Collar, 1, 30)
      #local Nearness = pow(0.89, Collar - 1) * (1 - Collar / 34);
      union {
        cylinder { -z * 3, z * 3, 14 texture { Decking } }
        torus { 14, 1.5 rotate x * 90 texture { Foil } }
        #if (mod(Collar, 4) = 2)
          Mirrored(object { Module(9, 18, Hull) translate x * 21 })
          Tapered(y * 6, <9, 12, 14>, 3, Foil)
        #end
        rotate -y * 5.5 scale Nearness + 0.04 translate Foot + (Head - Foot) * Nearness
      }
    #end
  }
#end

#macro Freighter()
  union {
    object { Module(7, 8, Hull) translate z * 38 }
    Block(-y * 3, <3, 5, 36>, Frame)
    #for (Row, -24, 22, 11.5) #for (Side, -1, 1, 2)
      #local Cargo = Plated((<104, 92, 84> + <40, 4, -30> * (rand(Luck) * 2 - 1)))
      Tapered(<Side * 7, -3, Row>, <5, 7, 5.2>, 0.5, Cargo)
    #end #end
    Mirrored(cone { <5, 0, -30>, 2.6, <5, 0, -44>, 5 texture { Decking } })
  }
#end

#macro Terminal()
  #local Hull = texture { PaleHull }
  #local Decking = texture { PaleDecking }
  #local Strip = texture { BrightStrip }
  union {
    cone { -y * 34, 90, -y * 6, 128 texture { Frame } }
    Column(-y * 6, 122, 6, Decking)
    torus { 126, 10 translate -y * 3 texture { Hull } }
    Radial(Tapered(<0, -8, 126>, <3, 17, 13>, 1.4, Decking), 24, 7.5)
    Radial(Block(<0, 6, 126>, <8, 1.2, 0.6>, Cabin), 24, 0)
    torus { 113, 0.8 texture { Strip } }
    #for (Sector, 0, 23)
      union {
        Block(<0, 0, 84>, <0.5, 0.3, 30>, Black)
        #if (mod(Sector, 6) != 3) Machinery(<0, 0, 90>, <7, 0, 17> * (mod(Sector, 6) = 0 ? 1 : 0.3), 9) #end
        rotate y * Sector * 15
      }
    #end
    Radial(object { GunPad() translate <0, 1, 85> }, 4, 45)
    // The winding house, under a glazed roof.
    cone { 0, 58, y * 10, 50 texture { Hull } }
    Radial(Tapered(<0, 0, 52>, <3.4, 13, 9>, 1.4, Frame), 12, 0)
    torus { 44, 2.4 translate y * 10 texture { Foil } }
    union {
      sphere { 0, 40 pigment { srgb <26, 116, 138> / 255 } finish { emission 0.4 * LIT specular 0.5 roughness 0.02 } }
      #for (Rib, 0, 165, 22.5) torus { 40, 0.8 rotate <90, Rib, 0> } #end
      torus { 28, 0.9 translate y * 28.6 }
      Column(y * 30, 11, 14, Hull)
      texture { Hull } scale <1, 0.5, 1> translate y * 10
    }
    Mirrored(union {
      // A docking arm, and the racks for the fuel spheres.
      object { Module(9, 66, Hull) rotate y * 90 translate <198, -8, 0> }
      object { Freighter() rotate y * 180 translate <174, -6, 52> }
      object { Freighter() translate <222, -6, -54> }
      object { Dish(17) translate <222, 0, 6> }
      #for (End, -1, 1, 2)
        object { Girder(<80, -8, End * 96>, <150, -8, End * 160>, 5, 9) texture { Hull } }
        object { Girder(<0, -8, End * 160>, <150, -8, End * 160>, 4, 16) texture { Decking } }
        #for (Rack, 96, 150, 54) object { GunPad() translate <Rack, 0, End * 160> } #end
      #end
    })
    Tapered(<0, -14, 178>, <30, 14, 46>, 3, Decking)
    Machinery(<0, 0, 178>, <20, 0, 34>, 44)
    Tapered(<0, -20, -146>, <24, 22, 24>, 5, Hull)
    Machinery(<0, 2, -146>, <13, 0, 13>, 10)
  }
#end

// One blanket of cells, which catches the light more toward its upper left.
#macro SolarPanel()
  union {
    Block(-y, <23, 0.9, 37>, Decking)
    #for (Across, -2, 1) #for (Along, -4, 3)
      #local Sheen = 0.92 + 0.06 * (Along - Across) + 0.14 * rand(Luck);
      box { <0.4, 0, 0.4>, <10.6, 0.1, 8.6> translate <Across * 11, 0, Along * 9> Plain(<26, 62, 104> * Sheen) }
    #end #end
    #for (End, -1, 1, 2) Block(<0, -1, End * 37>, <23, 1.6, 0.9>, Foil) #end
  }
#end

#macro SolarFarm()
  #local Panel = SolarPanel()
  union {
    // The spine carries two tracks, for the gun cars.
    Block(<0, -8, 430>, <33, 6, 430>, Frame)
    Mirrored(union {
      #for (Rail, 9, 25, 16) Block(<Rail, -2, 430>, <1, 2, 430>, Hull) #end
      #for (Tie, 4, 856, 9) Block(<17, -2, Tie>, <11, 0.8, 1.6>, Decking) #end
      Girder(<36, -5, 0>, <36, -5, 860>, 4, 90)
      texture { Hull }
    })
    Block(<0, -2, 430>, <0.7, 0.6, 430>, Strip)
    #for (Boom, 0, 3) #for (Side, -1, 1, 2)
      union {
        object { Girder(<36, -8, 0>, <290, -8, 0>, 3, 34) texture { Hull } }
        object { Module(9, 22, Foil) translate <51, -6, 0> }
        #for (Slot, 0, 3) #for (End, -1, 1, 2)
          // The further along the spine, the more of the farm the debris has knocked out.
          #local Struck = (rand(Luck) < Boom * Boom * 0.05);
          #if (!Struck | mod(Slot, 2))
            object {
              Panel
              rotate <End * 7, 0, Side * (Slot * 5 - 4)> + Struck * Jitter(Luck) * 36
              translate <92 + Slot * 50, -10, End * (44 + Struck * 14)>
            }
          #end
        #end #end
        scale <Side, 1, 1> translate z * (110 + Boom * 215)
      }
      #if (Boom < 3) object { GunPad() translate <Side * 62, 0, 217 + Boom * 215> } #end
    #end #end
    Tapered(<0, -10, 868>, <40, 16, 12>, 4, Hull)
    object { Dish(20) translate <0, 0, 864> }
  }
#end
