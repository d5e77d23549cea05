// Materials, and the shapes that props are built from. Tints are sRGB, from 0 to 255.

#macro Plain(Tint) texture { pigment { srgb Tint / 255 } } #end

#macro Worn(Tint)
  #if (LIT)
    texture {
      pigment {
        bozo turbulence 0.8 octaves 3 omega 0.7 scale <4, 9, 6>
        color_map { [0.15 srgb Tint * 1.07 / 255] [0.6 srgb Tint * 0.96 / 255] [1 srgb Tint * <0.76, 0.73, 0.7> / 255] }
      }
      finish { specular 0.06 roughness 0.06 }
    }
  #else
    Plain(Tint)
  #end
#end

#declare Concrete = Worn(<126, 124, 116>)
#declare Stone = Worn(<112, 106, 96>)
#declare Whitewash = Worn(<178, 174, 160>)
#declare Timber = Worn(<112, 92, 68>)
#declare Rust = Worn(<122, 74, 52>)
#declare Olive = Worn(<80, 92, 66>)
#declare Metal = Worn(<128, 134, 138>)
#declare DarkMetal = Worn(<64, 68, 72>)
#declare Navy = Worn(<104, 114, 126>)
#declare Ochre = Worn(<160, 128, 52>)
#declare RedLead = Worn(<146, 58, 46>)
#declare Black = Plain(<20, 21, 24>)
#declare Glass = texture { pigment { srgb <34, 62, 80> / 255 } finish { specular 0.6 roughness 0.03 } }

#macro Jitter(Stream) (<rand(Stream), rand(Stream), rand(Stream)> * 2 - 1) #end

#macro Mirrored(Half)
  #local Side = object { Half }
  union { object { Side } object { Side scale <-1, 1, 1> } }
#end

// A box, from the centre of its base and <half width, height, half length>.
#macro Block(Base, Size, Material)
  box { Base - Size * <1, 0, 1>, Base + Size texture { Material } }
#end

#macro Column(Base, Radius, Height, Material)
  cylinder { Base, Base + y * Height, Radius texture { Material } }
#end

// A block whose walls lean in by Inset.
#macro Tapered(Base, Size, Inset, Material)
  #local Foot = Size * <1, 0, 1>;
  #local Top = Size - <Inset, 0, Inset>;
  #local Signs = array[5] { <1, 1, 1>, <-1, 1, 1>, <-1, 1, -1>, <1, 1, -1>, <1, 1, 1> }
  mesh {
    #for (Side, 0, 3)
      triangle { Foot * Signs[Side], Foot * Signs[Side + 1], Top * Signs[Side] }
      triangle { Top * Signs[Side + 1], Foot * Signs[Side + 1], Top * Signs[Side] }
      triangle { Top * y, Top * Signs[Side], Top * Signs[Side + 1] }
    #end
    texture { Material } translate Base
  }
#end

#macro Extrude(Corners, Bottom, Top)
  #local Count = dimension_size(Corners, 1);
  prism { Bottom, Top, Count + 1 #for (Corner, 0, Count) , Corners[mod(Corner, Count)] #end }
#end

// Flat facets over a grid of points, [rings][closed loop].
#macro Facets(Points)
  #local Around = dimension_size(Points, 2);
  mesh {
    #for (Ring, 0, dimension_size(Points, 1) - 2)
      #for (This, 0, Around - 1)
        #local Next = mod(This + 1, Around);
        triangle { Points[Ring][This], Points[Ring][Next], Points[Ring + 1][Next] }
        triangle { Points[Ring][This], Points[Ring + 1][This], Points[Ring + 1][Next] }
      #end
    #end
  }
#end

// A lattice girder of square section, zigzagged on every face.
#macro Girder(From, To, Half, Bays)
  #local Along = (To - From) / Bays;
  #local Across = vnormalize(vcross(Along, <0.001, 1, 0.0001>)) * Half;
  #local Over = vnormalize(vcross(Along, Across)) * Half;
  #local Chords = array[5] { Across + Over, Across - Over, -Across - Over, Over - Across, Across + Over }
  union {
    #for (Face, 0, 3)
      cylinder { From + Chords[Face], To + Chords[Face], 0.3 + Half * 0.1 }
      #for (Bay, 0, Bays - 1)
        cylinder {
          From + Along * Bay + Chords[Face + mod(Bay, 2)], From + Along * (Bay + 1) + Chords[Face + 1 - mod(Bay, 2)],
          0.3
        }
      #end
    #end
  }
#end

// Windows in the south and north walls of a block, centred on Middle.
#macro Windows(Middle, HalfWidth, HalfLength)
  #local Count = max(2, floor(HalfWidth / 2.2));
  #for (Pane, 0, Count - 1)
    Block(Middle + x * HalfWidth * ((2 * Pane + 1) / Count - 1), <1.1, 2.6, HalfLength + 0.12>, Glass)
  #end
#end

#macro Fan(Base, Radius)
  Block(Base, <Radius + 0.7, 2, Radius + 0.7>, Metal)
  Column(Base, Radius, 2.1, Black)
  Column(Base, Radius * 0.35, 2.3, Metal)
#end

// A building with a pitched roof whose ridge runs along z. Size is that of its walls; Pitch is rise over run.
#macro Gabled(Size, Pitch, Walls, RoofTint)
  #local Rise = Size.x * Pitch;
  #local Slope = (Size.x + 1) * sqrt(1 + Pitch * Pitch);
  #local Sheets = seed(Size.z * 7 + RoofTint.x);
  union {
    Block(-4 * y, Size + 4 * y, Walls)
    prism {
      -Size.z, Size.z, 4, <-Size.x, 0>, <0, Rise>, <Size.x, 0>, <-Size.x, 0>
      rotate -x * 90 translate y * Size.y texture { Walls }
    }
    Windows(y * Size.y * 0.4, Size.x, Size.z)
    #for (Side, 0, 1)
      union {
        #local Strips = floor(Size.z / 1.3);
        #local Strip = 2 * (Size.z + 0.8) / Strips;
        #for (Index, 0, Strips - 1)
          #local Start = Index * Strip - Size.z - 0.8;
          box { <0, 0, Start>, <Slope, 0.5, Start + Strip> Worn(RoofTint * (0.92 + 0.16 * rand(Sheets))) }
          cylinder { <0, 0.45, Start>, <Slope, 0.45, Start>, 0.26 Plain(RoofTint * 0.9) }
        #end
        rotate -z * degrees(atan(Pitch)) rotate y * 180 * Side translate y * (Size.y + Rise)
      }
    #end
    cylinder { -z * (Size.z + 0.8), z * (Size.z + 0.8), 0.6 translate y * (Size.y + Rise + 0.4) Plain(RoofTint * 1.15) }
  }
#end

// A flat-roofed building with a parapet.
#macro FlatRoofed(Size, Walls)
  union {
    Block(-3 * y, Size + 3 * y, Walls)
    Block(y * Size.y, <Size.x - 1, 0.1, Size.z - 1>, DarkMetal)
    #for (Side, -1, 1, 2)
      Block(<Side * (Size.x - 0.5), Size.y, 0>, <0.5, 1.2, Size.z>, Walls)
      Block(<0, Size.y, Side * (Size.z - 0.5)>, <Size.x, 1.21, 0.5>, Walls)
    #end
    #for (Floor, 2, Size.y - 3.5, 5.5) Windows(y * Floor, Size.x, Size.z) #end
  }
#end
