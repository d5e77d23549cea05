// An airbase's buildings and clutter. Nothing here carries a gun, so that none of it passes for a target.

// The door faces -z.
#macro Hangar(Tint)
  union {
    union {
      #for (Bay, 0, 7)
        cylinder { z * (Bay * 8 - 32), z * (Bay * 8 - 24), 24 Worn(Tint * (0.9 + 0.06 * mod(Bay * 5, 4))) }
        torus { 24, 0.6 rotate x * 90 translate z * (Bay * 8 - 24) Plain(Tint * 0.85) }
      #end
      #for (Seam, -60, 60, 15) cylinder { <0, 24, -32>, <0, 24, 32>, 0.22 rotate z * Seam Plain(Tint * 0.7) } #end
      torus { 23.4, 1.7 rotate x * 90 translate -z * 32.5 texture { Concrete } }
      scale <1, 0.75, 1>
    }
    Block(-z * 32, <14, 12, 0.5>, Black)
    #for (Vent, -20, 20, 20) Fan(<0, 17.6, Vent>, 1.8) #end
    Mirrored(Block(<24, 0, 0>, <2, 3, 33>, Concrete))
  }
#end
#declare GreenHangar = Hangar(<82, 94, 68>)
#declare RustyHangar = Hangar(<112, 96, 80>)

#declare Office = union {
  FlatRoofed(<26, 13, 14>, Concrete)
  object { FlatRoofed(<7, 19, 6>, Concrete) translate <14, 0, 3> }
  #for (Unit, 0, 2) Fan(<-19 + Unit * 7, 13, 6>, 2) #end
  cylinder { <-20, 14, -5>, <7, 14, -5>, 0.9 texture { Metal } }
  Block(<-6, 13, -9>, <8, 0.6, 1.6>, Glass)
}

#declare ControlTower = union {
  object { FlatRoofed(<18, 8, 13>, Concrete) translate x * 6 }
  Fan(<17, 8, 4>, 2.4)
  Block(0 * y, <6, 34, 6>, Whitewash)
  Column(y * 33, 12, 1.2, Concrete)
  torus { 11.7, 0.3 translate y * 36 texture { RedLead } }
  cone { y * 34, 7.5, y * 41, 9.4 texture { Glass } }
  cone { y * 41, 8.4, y * 43, 5 texture { Metal } }
  Column(<2, 42, 1>, 0.35, 14, RedLead)
  sphere { <-2, 44, -1>, 2 texture { Whitewash } }
}

#declare Radome = union {
  Tapered(-3 * y, <14, 9, 14>, 1.5, Concrete)
  #local Panels = array[7][12];
  #for (Tier, 0, 6) #for (Step, 0, 11)
    #local Panels[Tier][Step] = vrotate(vrotate(x * 12, z * (Tier * 20 - 30)), y * (Step * 30 - Tier * 15));
  #end #end
  object { Facets(Panels) translate y * 12 Plain(<156, 158, 152>) }
}

#declare Barrack = Gabled(<8, 7, 21>, 0.45, Concrete, <92, 102, 100>)

#declare Tent = union {
  #local Canvas = Worn(<100, 100, 70>)
  Block(-y, <6.5, 3.5, 10>, Canvas)
  Tapered(y * 2.5, <7, 4.5, 10.5>, 6.8, Canvas)
}

// Three earth banks, open towards -z.
#declare Revetment = union {
  #local Turf = Worn(<82, 90, 58>)
  Tapered(z * 24, <32, 8, 7>, 5, Turf)
  Block(z * 18, <21, 7, 1>, Concrete)
  Mirrored(union { Tapered(x * 27, <7, 8.1, 27>, 5, Turf) Block(<21, 0, -3>, <1, 7, 22>, Concrete) })
}

#declare Bunker = union {
  #local Turf = Worn(<84, 90, 60>)
  Tapered(-2 * y, <18, 9, 21>, 8, Turf)
  #for (Tuft, 0, 8)
    object { Broadleaf[1] Plain(<70, 90, 50>) scale 0.4 translate <9 * sin(Tuft * 2.4), 5.5, Tuft * 3 - 11> }
  #end
  Tapered(-z * 18, <11, 8, 3>, 1, Concrete)
  Block(-z * 20.5, <4.5, 5.5, 0.6>, Black)
  Column(<0, 8, 6>, 1.5, 2.6, Metal)
}

// Camouflage netting, sagging between poles.
#declare Netting = union {
  #local Sag = seed(6);
  #for (Scrap, 0, 599)
    #local Place = Jitter(Sag) * <19, 0, 15>;
    box {
      <-1.3, 0, -0.9>, <1.3, 0.1, 0.9> rotate Jitter(Sag) * <16, 180, 16>
      translate Place + y * (9 - vlength(<abs(Place.x) - 9, 0, Place.z>) * 0.42)
      Plain((sin(Place.x * 0.35 + 2 * sin(Place.z * 0.3)) > 0.2 ? <118, 108, 74> : <68, 80, 52>))
    }
  #end
}

#declare Crates = union {
  #local Stacking = seed(5);
  #for (Index, 0, 8)
    #local Height = 3 + 3 * floor(rand(Stacking) * 2);
    union {
      box { <-2.3, 0, -2.3>, <2.3, Height, 2.3> Worn((rand(Stacking) < 0.6 ? <128, 106, 72> : <80, 92, 66>)) }
      Block(0 * y, <0.35, Height + 0.15, 2.4>, DarkMetal)
      rotate y * rand(Stacking) * 20 translate <mod(Index, 3) - 1, 0, div(Index, 3) - 1> * (5.3 + rand(Stacking) * 1.5)
    }
  #end
}

#declare Drums = union {
  #local Stacking = seed(8);
  #for (Index, 0, 10)
    cylinder {
      0, y * 4, 1.5 Plain((rand(Stacking) < 0.5 ? <116, 72, 52> : <66, 88, 104>))
      translate <mod(Index, 4) - 1.5, 0, div(Index, 4) - 1> * 3.4 + Jitter(Stacking) * 0.4
    }
  #end
}

#macro Pipes(HalfLength)
  union {
    #for (Pipe, -1, 1)
      cylinder { <Pipe * 2.8, 3, -HalfLength>, <Pipe * 2.8, 3, HalfLength>, 1.1 #if (Pipe = 1) texture { Ochre } #end }
      #for (End, -1, 1, 2) Column(<Pipe * 2.8, 0, End * HalfLength>, 1.35, 4.4, DarkMetal) #end
    #end
    #for (Trestle, 6 - HalfLength, HalfLength, 14) Block(z * Trestle, <5, 4.2, 0.5>, Rust) #end
    texture { Metal }
  }
#end

#macro Wall(HalfLength)
  union {
    Block(-4 * y, <0.8, 9, HalfLength>, Concrete)
    #for (Post, -HalfLength, HalfLength, 10) Block(<0, -4, Post>, <1.4, 10.5, 1.2>, Concrete) #end
  }
#end

#declare Watchtower = union {
  object { Girder(-2 * y, y * 18, 3, 4) texture { DarkMetal } }
  Block(y * 18, <4.5, 4, 4.5>, Timber)
  Tapered(y * 23, <5.5, 3, 5.5>, 5.3, Olive)
}

#declare Floodlight = union {
  Block(0 * y, <2, 1, 2>, Concrete)
  Column(0 * y, 0.55, 26, Metal)
  #for (Lamp, -1, 1) Block(<Lamp * 2.4, 25, 0>, <0.9, 1.5, 1>, Whitewash) #end
}

#declare RadioMast = union {
  #for (Stage, 0, 3)
    object {
      Girder(y * Stage * 15, y * (Stage + 1) * 15, 4 - Stage, 3)
      #if (mod(Stage, 2)) texture { RedLead } #else texture { Whitewash } #end
    }
  #end
  Block(-4 * y, <6, 4.6, 6>, Concrete)
}

#macro Jet(Material)
  union {
    sphere { 0, 1 scale <2.2, 2, 15> translate <0, 3, 2> }
    sphere { 0, 1 scale <1.2, 1.3, 3.6> translate <0, 4.3, 8> texture { Glass } }
    Mirrored(union {
      prism { 3, 3.6, 6, <1, 7>, <3.5, 2>, <12, -4.5>, <12, -7>, <1, -6>, <1, 7> }  // wing
      prism { 3, 3.5, 5, <1, -8>, <7, -12.5>, <7, -14.2>, <1, -13>, <1, -8> }  // tailplane
      cylinder { <1.7, 3, -12>, <1.9, 3, 3>, 1.5 }
      cylinder { <1.7, 3, -14>, <1.7, 3, -12>, 1.2 texture { Black } }
      box { <0, 0, -13>, <0.4, 5, -8.5> rotate -z * 20 translate <2.4, 3.5, 0> }  // fin
      box { <9.5, 3, -6.6>, <11, 3.7, -4> texture { RedLead } }
    })
    texture { Material }
  }
#end

// A transport plane broken up for spares.
#declare Hulk = union {
  cylinder { <0, 3, -8>, <0, 3, 20>, 4.4 } sphere { 0, 4.4 scale <1, 1, 1.8> translate <0, 3, 20> }
  cylinder { <0, 3, -8.2>, <0, 3, -8>, 3.8 texture { Black } }
  prism { 5, 6.2, 5, <0, 13>, <32, 7>, <32, 2>, <0, 2>, <0, 13> rotate -z * 7 }
  prism { 0, 1.2, 5, <0, 5>, <-24, 2>, <-24, -3>, <0, -5>, <0, 5> rotate -y * 35 translate <-11, 0, 2> }
  cylinder { <13, 4, 6>, <13, 4, 15>, 2 texture { Rust } }
  union {
    cone { y * 3, 4.2, <0, 4, -18>, 1.5 } box { <-10, 4, -18>, <10, 4.8, -13> } box { <-0.4, 4, -18>, <0.4, 13, -12> }
    rotate y * 24 translate <2, 0, -15>
  }
  Worn(<108, 104, 88>)
}
