// Harbour works and cargo.

#declare Liveries = array[6] {
  <130, 66, 50>, <56, 86, 116>, <146, 116, 56>, <66, 102, 86>, <134, 134, 128>, <108, 74, 58>
}
#declare Container = array[6];
#for (Index, 0, 5)
  #declare Container[Index] = union {
    box { <-3.8, 0, -10>, <3.8, 6, 10> }
    #for (Rib, -9, 9, 2) box { <-3.4, 0.4, Rib - 0.4>, <3.4, 6.3, Rib + 0.4> } #end
    Worn(Liveries[Index])
  }
#end

#macro Containers(Files, Rows, Seed)
  #local Loading = seed(Seed);
  union {
    #for (File, 0, Files - 1) #for (Row, 0, Rows - 1)
      #for (Tier, 0, floor(rand(Loading) * 2.7 + 0.8) - 1)
        object {
          Container[floor(rand(Loading) * 5.99)]
          translate <(File - (Files - 1) / 2) * 8.4, Tier * 6.2, (Row - (Rows - 1) / 2) * 21.5>
        }
      #end
    #end #end
  }
#end

#declare Freighter = union {
  #local Topsides = Worn(<48, 62, 80>)
  #local Plating = Worn(<104, 68, 56>)
  Hull(<25, 11, 104>, 0.22, Topsides, Plating)
  object { Containers(5, 6, 4) translate <0, 11, 4> }
  Block(<0, 11, -76>, <18, 13, 11>, Whitewash)
  Windows(<0, 14, -76>, 17, 11) Windows(<0, 19, -76>, 17, 11)
  Wheelhouse(<0, 24, -72>, <25, 5, 5.5>, Whitewash)
  Funnel(<0, 11, -92>, <5, 19, 6>, RedLead)
  Mast(<0, 29, -72>, 9)
  Fan(<-7, 11, 80>, 2.4) Fan(<7, 11, 80>, 2.4)
  Mirrored(sphere { 0, 1 scale <2.4, 2.4, 7> translate <21, 15, -82> texture { Ochre } })  // lifeboats
}

// The boom reaches out along +z.
#declare GantryCrane = union {
  Mirrored(union {
    #for (Leg, -14, 14, 28)
      box { <11, 0, Leg - 1.2>, <13.4, 36, Leg + 1.2> }
      box { <0, 33, Leg - 1.3>, <13, 36.1, Leg + 1.3> }
      Block(<12, 0, Leg>, <5, 3, 1.8>, DarkMetal)
    #end
    box { <11, 33, -14>, <13.4, 36.2, 14> }
    cylinder { <12, 36, 14>, <0, 55, 8>, 0.9 }
    cylinder { <0, 55, 8>, <3, 41, 62>, 0.35 } cylinder { <0, 55, 8>, <3, 41, -26>, 0.35 }
  })
  Girder(<0, 38, -30>, <0, 38, 76>, 3, 16)
  Tapered(<0, 38, -19>, <7, 7, 9>, 0.6, Whitewash) Fan(<0, 44, -19>, 2.4)
  Block(<0, 40, 44>, <5, 2.4, 4>, DarkMetal)
  texture { Ochre }
}

#declare JibCrane = union {
  Tapered(0 * y, <7, 14, 7>, 3.5, DarkMetal)
  Tapered(<0, 14, -3>, <5, 7, 9>, 0.6, RedLead)
  Block(<0, 15, -13>, <5.5, 5, 2>, Concrete)
  object { Girder(<0, 18, 5>, <0, 42, 48>, 1.8, 12) texture { RedLead } }
  cylinder { <0, 30, -6>, <0, 43, 48>, 0.3 } cylinder { <0, 20, -6>, <0, 30, -6>, 0.7 }
  cylinder { <0, 42, 48>, <0, 14, 48>, 0.3 }
  texture { Black }
}

#macro Warehouse(Tint)
  union {
    Gabled(<19, 12, 36>, 0.3, Concrete, Tint)
    #for (Light, -26, 26, 13)
      Mirrored(box { <5, 0, Light - 2>, <14, 1, Light + 2> rotate -z * 16.7 translate y * 17.7 Plain(<128, 150, 156>) })
      Column(<0, 17, Light + 4>, 1.4, 3, Metal)
    #end
  }
#end

#macro Bollards(HalfLength)
  union {
    Block(0 * y, <1, 0.7, HalfLength>, Concrete)
    #for (Along, 6 - HalfLength, HalfLength, 16) Column(z * Along, 1.3, 2.6, Black) #end
  }
#end

#declare Jetty = union {
  #local Sawing = seed(2);
  #for (Plank, -24, 24, 1.7)
    box { <-4, 4, Plank>, <4, 4.6, Plank + 1.45> Plain(<122, 104, 80> * (0.8 + 0.3 * rand(Sawing))) }
  #end
  #for (Pile, -24, 24, 12) Mirrored(Column(<4.4, -1, Pile>, 0.8, 7.4, Timber)) #end
}

#declare Buoy = union {
  Column(0 * y, 2.6, 1.2, DarkMetal)
  cone { y, 1.8, y * 7, 0.5 texture { Olive } }
}
