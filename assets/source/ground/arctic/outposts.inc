// What stands between the sea and the base: ships, camps, the pipeline and the listening station.

// A row of lit windows in a south wall, centred on Middle.
#macro LitRow(Middle, HalfWidth)
  #for (Across, 2.5 - HalfWidth, HalfWidth - 2, 4.4) Block(Middle + x * Across, <1.2, 2.6, 0.25>, LitWindow) #end
#end

#macro Lifeboat(Place) sphere { 0, 1 scale <2.6, 2.4, 7> translate Place Plain(<196, 106, 40>) } #end

#declare Icebreaker = union {
  #local Decking = Worn(<62, 96, 88>)
  #local House = Worn(<176, 84, 50>)
  Hull(<29, 13, 112>, 0.36, RedLead, Decking)
  Tapered(<0, 13, 12>, <23, 9, 40>, 0.5, House)
  LitRow(<0, 16, -28>, 21)
  Tapered(<0, 22, 28>, <20, 9, 20>, 0.5, House)
  LitRow(<0, 25, 8>, 18)
  Wheelhouse(<0, 31, 37>, <27, 7, 8>, Concrete)
  Block(<0, 38, 36>, <12, 1.6, 4>, DarkMetal)
  Mast(<0, 31, 20>, 24)
  Funnel(<0, 22, -10>, <7, 15, 10>, Ochre)
  Mirrored(union {
    Lifeboat(<22, 24, -2>) Lifeboat(<22, 24, -19>)
    Fan(<12, 22, -18>, 2.4)
    sphere { <12, 33, 15>, 3.6 texture { Whitewash } }
    // Windlass and anchor chain.
    cylinder { <4, 15, 82>, <10, 15, 82>, 2.4 texture { DarkMetal } }
    cylinder { <7, 14, 82>, <5, 14, 100>, 0.7 texture { Black } }
    // A deck crane.
    Column(<15, 13, 60>, 3, 8, Ochre)
    object { Girder(<15, 20, 60>, <3, 25, 79>, 1.2, 6) texture { Ochre } }
  })
  Block(<0, 13, 66>, <8, 2, 7>, Metal)
  Tapered(<0, 13, -42>, <15, 10, 12>, 1, Concrete)
  Fan(<-7, 23, -42>, 3.4) Fan(<7, 23, -42>, 3.4)
  Column(<0, 13, -80>, 22, 3, DarkMetal)
  torus { 16, 0.8 translate <0, 15.8, -80> texture { Ochre } }
  #for (Upright, -5, 5, 10) Block(<Upright, 16, -80>, <1, 0.2, 7>, Whitewash) #end
  Block(<0, 16, -80>, <5, 0.2, 1>, Whitewash)
  rotate -z * 7
}

// A cabin on stilts, which the drifts blow under.
#macro Cabin(Walls)
  union {
    Tapered(y * 4, <15, 8, 8>, 1, Walls)
    LitRow(<0, 6.5, -7.7>, 13)
    #for (Rib, -10, 10, 5) Block(<Rib, 12, 0>, <0.3, 0.4, 7>, DarkMetal) #end
    Fan(<7, 12, 2>, 1.8)
    Column(<-9, 12, 3>, 0.8, 5, DarkMetal)
    Mirrored(Block(<12, -4, 0>, <0.8, 8, 7>, DarkMetal))
    Block(<17, 0, -2>, <2, 4, 3>, Metal)
    scale 1.3
  }
#end

#macro Pipeline(HalfLength)
  union {
    Mirrored(cylinder { <3.8, 8, -HalfLength>, <3.8, 8, HalfLength>, 3.2 })
    #for (Trestle, 8 - HalfLength, HalfLength, 26)
      Block(<0, -4, Trestle>, <10, 9, 1.2>, Rust)
      Mirrored(cylinder { <3.8, 8, Trestle - 1>, <3.8, 8, Trestle + 1>, 3.7 texture { DarkMetal } })
    #end
    Plain(<128, 122, 108>)
  }
#end

#declare PumpHouse = union {
  FlatRoofed(<19, 15, 17>, Teal)
  LitRow(<0, 7.4, -17.2>, 17)
  Fan(<-9, 15, 6>, 3.6) Fan(<2, 15, 6>, 3.6)
  Funnel(<11, 15, -6>, <3, 13, 5>, RedLead)
}

#macro StorageTank(Radius)
  union {
    Column(-4 * y, Radius, 19, Teal)
    cone { y * 15, Radius - 1, y * 18, 2 texture { Concrete } }
    torus { Radius, 0.5 translate y * 16 texture { Metal } }
    Block(<Radius / 2, 17, 0>, <Radius / 2 + 2, 1.4, 1.2>, Rust)
  }
#end

#declare Derrick = union {
  Block(-4 * y, <17, 10, 17>, DarkMetal)
  #for (Leg, 45, 315, 90)
    object { Girder(<13, 6, 0>, <2, 58, 0>, 1.4, 9) rotate y * Leg texture { Signal } }
  #end
  #for (Floor, 1, 3) Block(y * (6 + Floor * 17), <10.5 - Floor * 2.3, 1, 10.5 - Floor * 2.3>, Metal) #end
  #for (Pipe, 0, 5) cylinder { <20 + Pipe * 2.2, 2, -16>, <20 + Pipe * 2.2, 2, 14>, 1 texture { Rust } } #end
}

#declare OilRig = union {
  #for (Leg, 45, 315, 90) object { Column(<48, -2, 0>, 7, 20, Ochre) rotate y * Leg } #end
  Block(y * 16, <42, 3, 40>, Concrete)
  object { Derrick scale 0.7 translate <-16, 20, 12> }
  object { PumpHouse translate <18, 19, -18> }
  object { Containers(3, 1, 4) translate <-22, 19, -22> }
  Column(<40, 22, 34>, 19, 2, Teal)
  torus { 13, 0.8 translate <40, 24, 34> texture { Ochre } }
  object { Girder(<-38, 19, -30>, <-76, 34, -52>, 1.8, 9) texture { RedLead } }
}

// A radio dish, which looks up and towards +z.
#declare Dish = union {
  Tapered(-4 * y, <13, 14, 13>, 4, Concrete)
  union {
    #local Bowl = array[5][18];
    #for (Ring, 0, 4) #for (Step, 0, 17)
      #local Bowl[Ring][Step] = vrotate(<0.1 + Ring * 7.5, Ring * Ring * 0.62, 0>, y * Step * 20);
    #end #end
    object { Facets(Bowl) Plain(<150, 158, 166>) }
    torus { 30, 0.8 translate y * 10 }
    torus { 15, 0.4 translate y * 2.6 }
    #for (Rib, 0, 340, 20) cylinder { <15, 2.7, 0>, <30, 10, 0>, 0.3 rotate y * Rib } #end
    #for (Stay, 0, 240, 120) cylinder { <27, 8.4, 0>, y * 25, 0.7 rotate y * Stay } #end
    Column(y * 22, 2.4, 5, RedLead)
    texture { DarkMetal }
    rotate x * 24 translate y * 17
  }
}

// A curtain of aerials that sees over the horizon, strung along x.
#macro AerialCurtain(Bays)
  union {
    #for (Tower, -Bays / 2, Bays / 2)
      object { Girder(<Tower * 30, -3, 0>, <Tower * 30, 56, 0>, 2.2, 8) texture { RedLead } }
      cylinder { <Tower * 30, 44, 0>, <Tower * 30, -2, 24>, 0.6 }
      Block(<Tower * 30, -3, 0>, <5, 5, 5>, Concrete)
    #end
    #for (Tier, 14, 54, 10)
      cylinder { <-Bays * 15, Tier, -3>, <Bays * 15, Tier, -3>, 0.45 }
      #for (Cage, 7.5 - Bays * 15, Bays * 15, 15) sphere { 0, 1 scale <5, 1.2, 1.2> translate <Cage, Tier, -3> } #end
    #end
    texture { DarkMetal }
  }
#end
