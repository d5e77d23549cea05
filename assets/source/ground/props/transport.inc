// Bridges, railways and parked vehicles.

// Trusses and piers for a deck 42 wide and 132 long. Only the end portals cross above the road.
#declare TrussBridge = union {
  Mirrored(union {
    box { <19.5, -1, -66>, <24, 1.2, 66> }
    box { <20.8, 15, -49>, <24, 16.6, 49> }
    #for (Bay, -64, 48, 16)
      #local Rising = (mod(Bay + 64, 32) = 0);
      cylinder { <22, 16 - 15 * Rising, Bay>, <22, 1 + 15 * Rising, Bay + 16>, 1.1 }
      #if (Bay > -64)
        cylinder { <22, 1, Bay>, <22, 16, Bay>, 0.7 }
        cylinder { <29, 0, Bay>, <23, 15.5, Bay>, 0.6 }  // outrigger
        box { <20, -1, Bay - 0.8>, <30, 0.4, Bay + 0.8> }
        Block(<22.4, 16.6, Bay>, <2.3, 0.3, 2.3>, DarkMetal)
      #end
    #end
    cylinder { <29.5, 0.5, -48>, <29.5, 0.5, 48>, 0.5 }
    #for (End, -1, 1, 2)
      box { <0, 15, End * 48 - 1>, <22, 16.4, End * 48 + 1> }
      Block(<13, -10, End * 64>, <15, 9.5, 7>, Stone)
      Block(<24, 0, End * 68>, <3.4, 6, 3.4>, Concrete)
    #end
  })
  Worn(<136, 80, 58>)
}

// Parapets and piers for a deck 22 wide.
#declare Viaduct = Mirrored(union {
  Block(<11, -2, 0>, <1.3, 4.4, 66>, Stone)
  #for (Pier, -54, 54, 36)
    Block(<6, -10, Pier>, <7, 9, 3.5>, Stone)
    cone { <13, -10, Pier>, 5, <12, 3.2, Pier>, 2.6 texture { Stone } }
  #end
})

#declare TunnelMouth = union {
  Block(z * 12, <17, 17, 12>, Stone)
  Block(<0, 17, 1>, <18, 1.6, 1.8>, Concrete)
  cylinder { <0, 4, -0.2>, <0, 4, 1>, 9 texture { Black } }
  Mirrored(box { <0, -2, -16>, <2.5, 9, 2> rotate -y * 22 translate x * 14 texture { Stone } })
}

#declare LogWagon = union {
  Block(y, <5.5, 2, 16>, Rust)
  #for (Log, -2, 2) cylinder { <Log * 2.1, 6 - abs(Log), -15>, <Log * 2.1, 6 - abs(Log), 14 + mod(Log, 2)>, 1.2 } #end
  #for (Strap, -10, 10, 10) Block(<0, 2, Strap>, <5.7, 5.3, 0.3>, DarkMetal) #end
  Worn(<132, 104, 70>)
}

#declare Locomotive = union {
  #local Livery = Worn(<52, 88, 84>)
  Block(y, <5.8, 2, 17>, DarkMetal)
  Tapered(<0, 3, 3>, <4.4, 6, 13>, 0.8, Livery)
  Tapered(<0, 3, -11>, <5.6, 8.5, 4.5>, 0.7, Metal)
  Fan(<0, 7.5, 10>, 2) Fan(<0, 7.5, 4>, 2)
}

#macro Car(Tint)
  #local Body = Plain(Tint)
  union {
    Tapered(y * 0.5, <2.7, 2.2, 6>, 0.5, Body)
    Tapered(<0, 2.7, -0.6>, <2.3, 1.6, 3.5>, 0.7, Glass)
    Block(<0, 4.3, -0.8>, <1.8, 0.2, 2.1>, Body)
  }
#end

#macro Wheels(HalfTrack, Along, Radius)
  cylinder { <-HalfTrack, Radius, Along>, <HalfTrack, Radius, Along>, Radius texture { Black } }
#end

#macro Lorry(Material)
  union {
    Tapered(<0, 2, -3>, <4.2, 6, 8>, 0.9, Material)
    #for (Hoop, -9, 3, 3) Block(<0, 8, Hoop>, <3.3, 0.25, 0.3>, Material) #end
    Tapered(<0, 1.5, 8.4>, <3.8, 5.2, 2.8>, 0.6, Material)
    Block(<0, 4, 10.4>, <3, 2.3, 0.8>, Glass)
    Wheels(4.5, 8, 1.7) Wheels(4.5, -7, 1.7)
  }
#end

#declare Tractor = union {
  Tapered(<0, 1.5, 2>, <1.7, 3, 4>, 0.3, RedLead)
  Block(<0, 3, -2>, <2.2, 4, 2>, Whitewash)
  Wheels(4, -2.5, 2.6) Wheels(3, 4, 1.5)
}

#declare Excavator = union {
  Mirrored(Block(x * 4.5, <1.6, 2.5, 7.5>, DarkMetal))
  Tapered(<0, 2.5, -1>, <4.4, 4, 6>, 0.6, Ochre)
  Block(<-2.3, 5, 2.5>, <1.6, 3.4, 2>, Glass)
  cylinder { <1, 5, 2>, <1, 15, 14>, 1.2 } cylinder { <1, 15, 14>, <1, 4, 22>, 0.9 }
  Tapered(<1, 1, 22>, <2.4, 3, 2>, 0.6, DarkMetal)
  texture { Ochre }
}

#declare Conveyor = union {
  cone { z * 18 - y, 15, <0, 11, 18>, 0.5 normal { bumps 0.7 scale 0.8 } pigment { srgb <136, 126, 108> / 255 } }
  object { Girder(<0, 2, -22>, <0, 15, 15>, 1.6, 9) texture { Rust } }
  Tapered(-z * 24, <6, 7, 6>, -1, Rust)
  Block(<0, 7, -24>, <5.6, 0.1, 5.6>, Black)
}
