// The buildings of the rocket base. None has the enemy's charcoal and crimson, so that none passes for a target.

#declare IceHangar = Hangar(<84, 104, 116>)

// Its door faces -z.
#declare AssemblyHall = union {
  Block(-3 * y, <52, 47, 62>, Whitewash)
  Block(y * 44, <49, 0.4, 59>, Concrete)
  #for (Bay, -48, 48, 16)
    Tapered(<0, 44, Bay>, <30, 4, 5>, 2.6, Teal)
    Block(<0, 44, Bay - 4>, <27, 2.2, 0.8>, LitWindow)
    Mirrored(union { Fan(<40, 44, Bay>, 3.4) Block(<53, 0, Bay>, <2, 45, 1.4>, Teal) })
  #end
  Block(-z * 62, <24, 38, 0.5>, DarkMetal)
  #for (Panel, 5, 35, 6) Block(<0, Panel, -62.4>, <24, 0.7, 0.4>, Metal) #end
  Block(-z * 62.6, <4, 37, 0.5>, LitWindow)
  Mirrored(union {
    Block(<38, 0, -62>, <6, 44, 0.5>, Signal)
    object { FlatRoofed(<15, 16, 48>, Concrete) translate x * 69 }
    LitRow(<69, 7.4, -48.2>, 13)
    cylinder { <72, 18, -38>, <72, 18, 38>, 2 texture { Metal } }
  })
}

// A spare stage on its transporter.
#declare SpareStage = union {
  Block(y * 2, <10, 3, 46>, Ochre)
  #for (Axle, -40, 40, 10) Wheels(12, Axle, 2.4) #end
  cylinder { <0, 13, -34>, <0, 13, 30>, 9 }
  sphere { <0, 13, 30>, 9 }
  cone { <0, 13, -34>, 4, <0, 13, -48>, 7.5 texture { DarkMetal } }
  #for (Strap, -26, 26, 26) cylinder { <0, 13, Strap - 1.4>, <0, 13, Strap + 1.4>, 9.4 texture { Teal } } #end
  Plain(<150, 152, 150>)
}

#declare GasSphere = union {
  sphere { y * 17, 16 Plain(<140, 150, 158>) }
  torus { 16.6, 0.9 translate y * 17 texture { Teal } }
  #for (Leg, 0, 315, 45) object { Column(<16, -3, 0>, 1, 20, DarkMetal) rotate y * Leg } #end
  Column(y * 32, 4, 1.6, DarkMetal)
  object { Girder(<3, 33, 0>, <26, 0, -8>, 1, 8) texture { Ochre } }
}

#declare LightningTower = union {
  Tapered(-2 * y, <11, 6, 11>, 2, Concrete)
  #for (Leg, 0, 240, 120) object { Girder(<8, 3, 0>, <1, 56, 0>, 1.1, 10) rotate y * Leg texture { Whitewash } } #end
  Column(y * 55, 1.4, 16, RedLead)
}

// A sloping wall that turns the blast aside, along z.
#macro BlastWall(HalfLength)
  union {
    Tapered(-y, <7, 11, HalfLength>, 4.5, Concrete)
    #for (Rib, 8 - HalfLength, HalfLength - 6, 14) Tapered(<0, -1, Rib>, <9, 12, 2.4>, 1.6, DarkMetal) #end
  }
#end

#declare CommandPost = union {
  Tapered(-3 * y, <27, 15, 20>, 6, Concrete)
  LitRow(<0, 5, -17>, 18)
  Column(<-9, 12, 2>, 7, 2.5, DarkMetal)
  sphere { <-9, 13, 2>, 5.6 texture { Metal } }
  Fan(<7, 12, -5>, 2.4) Fan(<14, 12, -5>, 2.4)
  Mast(<11, 12, 7>, 18)
}
