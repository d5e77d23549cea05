// An oil field's platforms. Everything but the decks and the flare stands on y = 0.

// A painted deck with its edge beams, rails and braced legs. The corners run round a rectangle or near one.
#macro RigDeck(Corners)
  object { Extrude(Corners, DeckHeight - 1, DeckHeight) pigment { LandPaint } }
  object { Extrude(Corners, DeckHeight - 5, DeckHeight - 1) texture { Oxide } }
  #local Count = dimension_size(Corners, 1);
  #for (Side, 0, Count - 1)
    #local Next = Corners[mod(Side + 1, Count)];
    #local From = <Corners[Side].u, DeckHeight, Corners[Side].v>;
    #local To = <Next.u, DeckHeight, Next.v>;
    Rail(From, To)
    #local Bays = ceil(vlength(To - From) / 70);
    #local Bay = (To - From) / Bays;
    #local Drop = vnormalize(vcross(Bay, y)) * 7 - y * (DeckHeight + 2);
    #for (Leg, 0, Bays - 1)
      union {
        cone { -y * 3, 4.4, Drop, 6 }
        cylinder { -y * 5, Bay + Drop * 0.9, 1.5 }
        cylinder { Bay - y * 5, Drop * 0.9, 1.5 }
        translate From + Bay * Leg texture { Yellow }
      }
    #end
  #end
#end

#macro Vessel(Base, Radius, HalfLength, Material)
  union {
    cylinder { -z * HalfLength, z * HalfLength, Radius }
    #for (End, -1, 1, 2)
      sphere { 0, Radius scale <1, 1, 0.6> translate z * End * HalfLength }
      torus { Radius, 0.45 rotate x * 90 translate z * End * HalfLength * 0.55 texture { DarkMetal } }
    #end
    Column(0 * y, 1.3, Radius + 1.4, RedLead)
    texture { Material } translate Base + y * (Radius + 1)
  }
#end

// A grid of process units, each 28 units square, under a web of pipes.
#macro Plant(Files, Rows, Seed)
  #local Pick = seed(Seed);
  #local Tints = array[5] { <140, 144, 142>, <108, 116, 122>, <128, 68, 50>, <66, 104, 118>, <132, 124, 98> }
  union {
    #for (File, 0, Files - 1) #for (Row, 0, Rows - 1)
      #local Paint = Salted(Tints[floor(rand(Pick) * 4.99)], 0.2)
      union {
        Block(0 * y, <13, 0.8, 13>, DarkMetal)
        #switch (mod(File * 2 + Row + Seed, 4))
          #case (0) Vessel(-x * 6, 5, 8, Paint) Vessel(x * 6, 5, 8, Paint) #break
          #case (1)
            Tapered(0 * y, <11.5, 8, 10>, 0.5, Paint) Fan(<-5.4, 8, 2>, 3.8) Fan(<5.4, 8, 2>, 3.8)
          #break
          #case (2)
            #for (Tower, 0, 2)
              #local Foot = vrotate(x * 7, y * Tower * 120);
              Column(Foot, 4.6, 10 + Tower * 6, Paint)
              sphere { Foot + y * (10 + Tower * 6), 4.6 texture { Paint } }
              torus { 5.4, 0.5 translate Foot + y * (8 + Tower * 6) texture { Yellow } }
            #end
          #break
          #else
            #for (Line, -10, 10, 4)
              cylinder { <Line, 3, -12>, <Line, 3, 12>, 1.3 texture { Paint } }
              torus { 1.6, 0.45 translate <Line, 5.4, rand(Pick) * 16 - 8> texture { RedLead } }
            #end
        #end
        rotate y * 90 * floor(rand(Pick) * 4)
        translate <File - (Files - 1) / 2, 0, Row - (Rows - 1) / 2> * 28
      }
    #end #end
    #for (Row, 1, Rows - 1) object { Pipes(Files * 14) rotate y * 90 translate <0, 6, (Row - Rows / 2) * 28> } #end
  }
#end

#declare Derrick = union {
  Tapered(0 * y, <30, 9, 30>, 1, Oxide)
  Block(y * 9, <27, 0.3, 27>, Grating)
  Column(y * 9, 6, 1, Black)
  #for (Face, 0, 270, 90) #for (Tier, 0, 6)
    #local Low = <20 - Tier * 2.2, 9 + Tier * 13, 20 - Tier * 2.2>;
    #local High = Low + <-2.2, 13, -2.2>;
    union {
      cylinder { Low, High, 1.4 }
      cylinder { High, High * <-1, 1, 1>, 0.8 }
      cylinder { Low, High * <-1, 1, 1>, 0.6 } cylinder { High, Low * <-1, 1, 1>, 0.6 }
      rotate y * Face
      #if (mod(div(Tier, 2), 2)) texture { RedLead } #else texture { Chalk } #end
    }
  #end #end
  Block(y * 100, <6.5, 3, 6.5>, Yellow)
  Column(y * 9, 1.2, 90, DarkMetal)
}

#declare Helideck = union {
  Column(0 * y, 22, 15, DarkMetal)
  object { Octagon(47, 14, 14.4) texture { Grating } }
  object { Octagon(43, 14, 16) texture { Chalk } }
  object { Octagon(41.5, 14, 16.1) Worn(<56, 98, 78>) }
  torus { 24, 1.6 scale <1, 0.1, 1> translate y * 16.1 texture { Yellow } }
  Mirrored(Block(<7, 16, 0>, <1.7, 0.2, 11>, Chalk)) Block(y * 16, <7, 0.2, 1.7>, Chalk)
}

#declare Quarters = union {
  FlatRoofed(<44, 18, 22>, Chalk)
  object { FlatRoofed(<18, 25, 14>, Chalk) translate <20, 0, 3> }
  #for (Unit, 0, 3) Fan(<-35 + Unit * 9, 18, 11>, 2.8) #end
  Vessel(<-30, 18, -8>, 3.4, 6, Metal)
  sphere { <-12, 22, -8>, 5 texture { Whitewash } }
  Mast(<24, 25, 4>, 20)
}

// Its tip shows 20 units up the screen from its foot.
#declare FlareTower = union {
  #for (Leg, 30, 270, 120) cone { <26, -2, 0>, 4.4, <10, 28, 0>, 3 rotate y * Leg texture { Yellow } } #end
  object { Octagon(18, 27, 30) texture { Grating } }
  object { Girder(y * 30, y * 62, 4.6, 4) texture { RedLead } }
  Column(y * 30, 2.6, 36, DarkMetal)
  torus { 7, 0.8 translate y * 62 texture { Black } }
}

#declare SupplyShip = union {
  Hull(<19, 6, 66>, 0.3, Oxide, Timber)
  Tapered(<0, 6, 32>, <15, 9, 15>, 1.5, Chalk)
  Wheelhouse(<0, 15, 33>, <13, 7, 8>, Chalk)
  Mast(<0, 22, 31>, 10)
  Mirrored(union { Funnel(<12, 6, 13>, <3, 14, 4>, Yellow) })
  object { Containers(3, 2, 5) translate <0, 6, -18> }
  object { Drums translate <0, 6, -52> }
  rotate z * -6
}
