// What the living have left in the jungle, and the lily pads of its rivers.

// A giant lily's pad, ribbed and with an upturned rim. It has no colour until it is strewn.
#declare LilyPad = array[3];
#for (Variant, 0, 2)
  #declare LilyPad[Variant] = union {
    cylinder { 0, y * (0.9 + Variant * 0.15), 8.6 }
    torus { 8.6, 0.7 translate y * 1.4 Plain(<104, 112, 56>) }
    #for (Rib, 0, 7 + Variant) cylinder { y * 1.1, <8.4, 1.1, 0>, 0.26 rotate y * Rib * 360 / (8 + Variant) } #end
  }
#end

#declare Thatch = texture {
  pigment {
    radial frequency 46 turbulence 0.06
    color_map { [0 srgb <112, 92, 56> / 255] [0.6 srgb <156, 132, 80> / 255] [1 srgb <132, 110, 66> / 255] }
  }
}

#macro Boardwalk(HalfLength, HalfWidth, Height)
  #local Stream = seed(HalfLength);
  union {
    #for (Plank, -HalfLength, HalfLength, 2.4)
      box {
        <-HalfWidth - rand(Stream), Height, Plank>, <HalfWidth + rand(Stream), Height + 0.6, Plank + 2>
        Plain(<128, 106, 74> * (0.75 + rand(Stream) * 0.35))
      }
    #end
    #for (Post, -HalfLength, HalfLength, 16) #for (Side, -1, 1, 2)
      Column(<Side * HalfWidth, -4, Post>, 0.8, Height + 8, Timber)
    #end #end
    #for (Side, -1, 1, 2)
      cylinder { -z * HalfLength, z * HalfLength, 0.4 translate <Side * HalfWidth, Height + 3.5, 0> texture { Timber } }
    #end
  }
#end

#declare Hut = union {
  Boardwalk(15, 14, 5)
  Column(y * 5, 10, 7, Timber)
  #for (Layer, 0, 2)
    cone { y * (11 + Layer * 3.6), 14 - Layer * 4.2, y * (19 + Layer * 2.4), 1 texture { Thatch } }
  #end
}

#declare Canoe = union {
  sphere { 0, 1 scale <3, 1.8, 15> texture { Rust } }
  sphere { 0, 1 scale <2, 1, 12> translate y * 1.1 Plain(<48, 38, 30>) }
}

#declare Alloy = Mossy(<160, 164, 160>, 0.02)
#declare Livery = Mossy(<44, 92, 132>, -0.05)

#macro Airfoil(Root, Tip, Span, Sweep)
  #local Corners = array[3][4] {
    { <0, 0, Root>, <0, Root * 0.14, Root * 0.4>, <0, 0, -Root>, <0, -1, 0> },
    { <Span, 3, Tip - Sweep>, <Span, 4, -Sweep>, <Span, 3, -Tip - Sweep>, <Span, 2, -Sweep> },
    { <Span, 3, -Sweep>, <Span, 3.1, -Sweep>, <Span + 1, 3, -Sweep>, <Span, 2.9, -Sweep> }
  }
  union {
    Facets(Corners)
    #for (Rib, 0.2, 0.9, 0.17)
      #local Chord = Root + (Tip - Root) * Rib;
      cylinder {
        <0, Chord * 0.14, Chord * 0.4>, <0, 0.2, -Chord>, 0.35 translate <Span, 3, -Sweep> * Rib texture { DarkMetal }
      }
    #end
    texture { Alloy }
  }
#end

#declare AirlinerWing = union {
  Airfoil(20, 5, 104, 46)
  #for (Pod, 0, 1)
    union {
      cone { z * 16, 5.4, -z * 4, 3.8 texture { Livery } }
      torus { 4.7, 0.9 rotate x * 90 translate z * 16 texture { Metal } }
      translate <34 + Pod * 30, 3, 1 - Pod * 17>
    }
  #end
}

// A length of cabin, torn open to its frames at the end From.
#macro Cabin(From, To)
  #local Inward = (To > From ? 1 : -1);
  cylinder { z * From, z * To, 11 texture { Alloy } }
  cylinder { z * (From - Inward * 9), z * From, 9 texture { Black } }
  #for (Frame, 1, 3) torus { 10.2, 0.7 rotate x * 90 translate z * (From - Inward * Frame * 3.4) texture { Rust } } #end
  #for (Side, -1, 1, 2)
    cylinder { z * From, z * To, 2.6 translate <Side * 6.6, 6.1, 0> texture { Livery } }
    #for (Pane, min(From, To) + 3, max(From, To) - 3, 4.4) sphere { <Side * 5.6, 8.9, Pane>, 1 texture { Black } } #end
  #end
#end

// Its back is broken, and one wing has been wrenched off.
#declare Airliner = union {
  Cabin(-26, 70)
  sphere { 0, 11 scale <1, 1, 2.4> translate z * 70 texture { Alloy } }
  sphere { 0, 1 scale <6.6, 3, 4> translate <0, 6.6, 83> texture { Glass } }
  object { AirlinerWing translate <7, -1, 16> }
  object { AirlinerWing scale <-1, 1, 1> rotate <0, -17, -3> translate <-20, -3, 4> }
  union {
    Cabin(0, -28)
    cone { -z * 28, 11, <0, 4, -68>, 2.5 texture { Alloy } }
    object { Mirrored(Airfoil(10, 3.5, 36, 17)) translate <0, 5, -54> }
    prism { -1, 1, 5, <8, -36>, <36, -62>, <36, -72>, <5, -62>, <8, -36> rotate z * 72 texture { Livery } }
    rotate y * 24 translate <-5, -1, -50>
  }
  translate y * 13
}

#declare TowerCrane = union {
  Block(0, <9, 3, 9>, Concrete)
  object { Girder(<0, 0, 0>, <0.1, 40, 0.1>, 3, 7) texture { Ochre } }
  object { Girder(<0, 42, -28>, <0, 42, 104>, 2.6, 24) texture { Ochre } }
  Block(<0, 40, -24>, <5.5, 7, 6>, Concrete)
  Block(<5, 37, 4>, <3, 6, 4>, Whitewash)
  Block(<0, 44, 78>, <3.6, 2, 4>, RedLead)
  cylinder { <0, 42, 78>, <0, -10, 78>, 0.4 texture { Black } }
}
