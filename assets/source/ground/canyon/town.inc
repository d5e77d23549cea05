// Mud-brick houses, the oasis's great buildings, and the cliff dwellings.

#declare Mud = <178, 144, 104>;
#declare Tiles = texture { pigment { srgb <44, 138, 140> / 255 } finish { specular 0.35 roughness 0.03 } }

#macro Storey(Base, Size, Tint)
  #local Plaster = Worn(Tint)
  #local Roof = Worn(Tint * 0.86)
  Block(Base, Size, Roof)
  #for (Side, -1, 1, 2)
    Block(Base + x * Side * Size.x, <0.6, Size.y + 1.5, Size.z + 0.6>, Plaster)
    Block(Base + z * Side * Size.z, <Size.x, Size.y + 1.4, 0.6>, Plaster)
    Block(Base + <Side * Size.x / 2, Size.y * 0.35, -Size.z>, <0.9, 3, 0.7>, Black)
  #end
#end

// Houses packed wall to wall, some with an upper room, a dome or an awning.
#macro Quarter(Files, Rows, Tint)
  #local Building = seed(Files * 17 + Rows * 5 + Tint.x);
  union {
    #for (File, 1, Files) #for (Row, 1, Rows)
      #local Plot = <File - (Files + 1) / 2, 0, Row - (Rows + 1) / 2> * 22 + Jitter(Building) * <2.4, 0, 2.4>;
      #local Size = <9, 11, 9> + Jitter(Building) * <2, 4, 2>;
      #local Wash = Tint * (0.84 + 0.26 * rand(Building));
      #local Top = Plot + y * Size.y;
      Storey(Plot, Size, Wash)
      #switch (rand(Building))
        #range (0, 0.45) Storey(Top + <-2.4, 0, 2.6>, Size * <0.55, 0.6, 0.5>, Wash * 1.06) #break
        #range (0.45, 0.62) sphere { Top, 5.4 Worn(Wash * 1.1) } #break
        #range (0.62, 0.82)
          #local Cloth = (mod(Row, 2) ? <140, 72, 44> : <60, 104, 116>);
          box { <-5, 3, -4>, <2, 3.3, 4> rotate z * 8 translate Top Plain(Cloth) }
        #break
        #else Block(Top + <3, 0, 3>, <1.6, 0.2, 2>, Black)
      #end
    #end #end
  }
#end

#macro Dome(Base, Radius)
  Column(Base, Radius + 1, 4, Whitewash)
  sphere { 0, Radius scale <1, 1.15, 1> translate Base + y * 4 texture { Tiles } }
  #for (Rib, 0, 150, 30)
    torus { Radius, 0.25 rotate <90, Rib, 0> scale <1, 1.15, 1> translate Base + y * 4 texture { Whitewash }
            clipped_by { plane { -y, -Base.y - 4 } } }
  #end
  cone { Base + y * Radius * 1.15, 2, Base + y * (Radius * 1.15 + 11), 0 texture { Ochre } }
#end

// A domed hall behind an arcaded court, with a tower at each corner.
#macro Palace()
  #local Plaster = Worn(Mud * 1.06)
  union {
    Storey(z * 22, <36, 18, 24>, Mud * 1.06)
    Dome(<0, 18, 22>, 17)
    Block(-z * 26, <36, 0.5, 26>, Stone)
    Block(-z * 24, <6, 1, 15>, Tiles)
    Block(-z * 3, <9, 24, 3>, Plaster)
    Block(-z * 4, <4.5, 16, 2.2>, Black)
    Storey(-z * 52, <36, 9, 4>, Mud)
    Mirrored(union {
      Storey(<31, 0, -25>, <5, 9, 23>, Mud)
      #for (Bay, -42, -8, 11) sphere { <31, 9, Bay>, 4 texture { Whitewash } } #end
      #for (End, -54, 46, 100)
        cone { <38, 0, End>, 5.4, <38, 40, End>, 3.6 texture { Plaster } }
        Column(<38, 32, End>, 6, 1.4, Whitewash)
        sphere { <38, 41, End>, 4.2 texture { Tiles } }
      #end
    })
  }
#end

// A round ceremonial pit, open to the sky.
#declare Kiva = union {
  Column(0 * y, 7, 0.6, DarkMetal)
  torus { 7.4, 1.3 scale <1, 2, 1> translate y Worn(Mud) }
}
