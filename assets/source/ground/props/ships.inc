// Ships and boats, bow towards +z, with the waterline at y = 0 unless stated.

// How wide a hull is, as a share of its beam, from the stern (0) to the bow (1).
#declare Fullness = function(Along, Bow) { min(0.78 + Along * 1.2, 1, 1.001 - pow(max(Along - 1 + Bow, 0) / Bow, 2.1)) }

// Size is <half beam, height of the deck, half length>; Bow is the share of the length that tapers.
#macro Hull(Size, Bow, Sides, Planking)
  // Each ring is <share of the outline, height>: waterline, the bulwark's outer and inner edge, and the deck.
  #local Lip = 1 - min(0.2, 1 / Size.x);
  #local Rings = array[4] { <0.92, -4>, <1, Size.y + 0.8>, <Lip, Size.y + 0.8>, <Lip, Size.y> }
  #local Points = array[4][42];
  #local Outline = array[42];
  #for (Step, 0, 41)
    #local Along = (Step < 21 ? Step : 41 - Step) / 20;
    #local Outline[Step] = <(Step < 21 ? 1 : -1) * Size.x * Fullness(Along, Bow), (Along * 2 - 1) * Size.z>;
    #for (Ring, 0, 3)
      #local Inset = (1 - Rings[Ring].u) * Size.x / Size.z;
      #local Points[Ring][Step] = <Outline[Step].u * Rings[Ring].u, Rings[Ring].v, Outline[Step].v * (1 - Inset)>;
    #end
  #end
  object { Facets(Points) texture { Sides } }
  object { Extrude(Outline, Size.y - 0.2, Size.y) scale <0.97, 1, 0.99> texture { Planking } }
#end

#macro Mast(Base, Height)
  object { Girder(Base, Base + y * Height, 1.1, 4) texture { Metal } }
  Block(Base + y * Height * 0.7, <6, 0.5, 0.4>, Metal)
  Block(Base + y * Height, <4, 1.6, 0.6>, DarkMetal)
#end

#macro Funnel(Base, Size, Material)
  Tapered(Base, Size, 0.8, Material)
  #for (Flue, -1, 1, 2) Column(Base + <0, Size.y, Flue * Size.z * 0.38>, Size.x * 0.45, 0.7, Black) #end
#end

#macro Wheelhouse(Base, Size, Material)
  Tapered(Base, Size - y * 2, 0.6, Material)
  Block(Base + y * (Size.y - 2), <Size.x - 0.7, 1.6, Size.z - 0.7>, Glass)
  Tapered(Base + y * (Size.y - 0.4), <Size.x - 0.6, 0.7, Size.z - 1>, 0.4, Material)
#end

#macro Raft(Place) sphere { 0, 1 scale <1.1, 1.1, 2.2> translate Place texture { Whitewash } } #end

#macro FishingBoat(Tint)
  #local Livery = Worn(Tint)
  union {
    Hull(<5.5, 2.6, 15>, 0.5, Livery, Timber)
    Wheelhouse(<0, 2.6, 2>, <3.4, 5.5, 4>, Whitewash)
    Block(<0, 2.6, -7>, <2.4, 1, 2.4>, Livery)
    sphere { <1, 2.6, -11.5>, 2 Plain(<60, 92, 80>) }  // nets
    cylinder { <0, 3, -2.5>, <0, 15, -2.5>, 0.35 texture { Whitewash } }
    cylinder { <0, 7, -2.5>, <2, 11, -13>, 0.3 texture { Whitewash } }
  }
#end

#declare Dinghy = union {
  Hull(<2.8, 1, 7>, 0.6, Whitewash, Timber)
  #for (Thwart, -4, 2, 3) Block(<0, 1, Thwart>, <2.2, 0.6, 0.5>, Whitewash) #end
}

#declare Escort = union {
  #local Plating = Worn(<76, 84, 94>)
  Hull(<15, 6, 84>, 0.45, Navy, Plating)
  Tapered(<0, 6, 4>, <11.5, 6, 32>, 1.5, Navy)
  Wheelhouse(<0, 12, 25>, <9.5, 7, 8>, Navy)
  Mast(<0, 12, 13>, 22)
  Funnel(<0, 12, 2>, <4.4, 8, 6>, Navy) Funnel(<0, 12, -16>, <4.4, 7, 6>, Navy)
  Tapered(<0, 6, -37>, <11, 7, 9>, 1, Navy) Fan(<-5, 13, -38>, 2)
  sphere { <4, 15, -37>, 3 texture { Whitewash } } sphere { <0, 21, 26>, 2.4 texture { Whitewash } }
  #for (Row, 0, 3) #for (File, -1.5, 1.5) Block(<File * 3, 6, 42 + Row * 3>, <1.2, 0.8, 1.2>, Metal) #end #end
  Mirrored(union {
    #for (Along, -22, 10, 5.5) Raft(<8.6, 12.6, Along>) #end
    cylinder { <2.5, 6.2, 62>, <1.5, 6.2, 75>, 0.4 texture { Black } } Column(<2.5, 6, 61>, 1.4, 1.5, Metal)
  })
  // The landing spot.
  torus { 8, 0.45 translate <0, 5.9, -64> texture { Whitewash } }
  Block(<0, 6, -64>, <0.4, 0.1, 15>, Whitewash)
}

// The carrier's flight deck is drawn in the plan. Its parts have that deck at y = 0.
#declare CarrierHull = union { Hull(<58, 5, 222>, 0.22, Navy, DarkMetal) translate -y * LEVEL }

#declare CarrierIsland = union {
  Tapered(0 * y, <13, 9, 42>, 1, Navy)
  Block(y * 9, <14, 0.6, 37>, DarkMetal)
  Tapered(<0, 9, 4>, <10.5, 8, 30>, 1, Navy)
  Windows(y * 4, 11, 41.5) Windows(<0, 12, 4>, 9, 29.6)
  Wheelhouse(<-1, 17, 21>, <13, 7, 10>, Navy)
  Wheelhouse(<-9, 15, -18>, <7, 6, 6>, Navy)
  Funnel(<1.5, 17, -7>, <6, 9, 9>, DarkMetal)
  Mast(<0, 17, 8>, 28)
  sphere { <4, 27, 23>, 3.8 texture { Whitewash } } sphere { <-7, 26, 24>, 2.2 texture { Whitewash } }
  sphere { <3, 13, -33>, 4.4 texture { Whitewash } }
  Fan(<5, 16, -21>, 2) Fan(<-6, 9, -32>, 2)
  #for (Along, -24, 30, 6) Raft(<12.4, 10.6, Along>) #end
}

// A gallery along the edge of a flight deck, outboard towards +x.
#macro Catwalk(HalfLength)
  union {
    Block(<2, -3, 0>, <3.4, 0.6, HalfLength>, DarkMetal)
    cylinder { <5.3, -1, -HalfLength>, <5.3, -1, HalfLength>, 0.35 texture { Metal } }
    #for (Along, 3 - HalfLength, HalfLength - 2, 5)
      Block(<2.6, -2.4, Along>, <2.7, 0.3, 0.25>, Metal)
      #if (mod(Along + HalfLength, 35) < 17) Raft(<6.6, -2, Along>) #end
    #end
  }
#end

#declare Sponson = union {
  cone { -y * 9, 6, -y * 2, 10 texture { Navy } }
  Column(-y * 2, 9, 0.1, DarkMetal)
  Tapered(-y * 2, <4, 3, 4>, 0.6, Navy)
  sphere { y * 3, 3 texture { Whitewash } }
}

// Aground with its back broken: two halves, each settling its own way.
#declare Wreck = union {
  #local Corroded = texture {
    pigment {
      granite scale 38
      color_map { [0.1 srgb <0.22, 0.16, 0.13>] [0.35 srgb <0.5, 0.3, 0.19>] [0.65 srgb <0.42, 0.44, 0.4>] }
    }
  }
  #local Whole = union {
    Hull(<16, 7, 70>, 0.3, Corroded, Corroded)
    #for (Hold, -22, 38, 20)
      Block(<0, 7, Hold>, <10, 1.6, 7.5>, Corroded) Block(<0, 7, Hold>, <8.8, 1.7, 6.3>, Black)
      #for (Beam, -6, 6, 4) Block(<Beam, 8, Hold>, <0.5, 1, 7>, Rust) #end
      cylinder { <0, 7, Hold + 10>, <Hold / 4, 21, Hold + 7>, 0.7 texture { Rust } }
    #end
    Wheelhouse(<0, 7, -46>, <12, 10, 9>, Concrete)
    Funnel(<0, 14, -54>, <4, 10, 5>, Rust)
  }
  object { Whole clipped_by { plane { -z, -6 } } rotate <-10, 20, 20> translate <3, -9, 6> }
  object { Whole clipped_by { plane { z, 4 } } rotate <8, 0, -17> translate -y * 8 }
}

#declare Submarine = union {
  sphere { 0, 1 scale <11, 7, 82> }
  Tapered(y * 4, <4.6, 3.4, 46>, 1, DarkMetal)
  #for (Hatch, -38, 2, 6.5) Mirrored(Column(<2, 7, Hatch>, 1.5, 0.6, Navy)) #end
  sphere { 0, 1 scale <3.2, 14, 10> translate <0, 6, 22> }
  box { <-11, 13, 21>, <11, 13.6, 25> } box { <-13, 0, -76>, <13, 1, -69> } box { <-0.5, 0, -78>, <0.5, 9, -70> }
  Worn(<58, 63, 70>)
}
