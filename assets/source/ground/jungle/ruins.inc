// The lost city: pyramids, a ball court, pillars and colossal heads. Fronts face -z, down the screen.

#macro Mossy(Tint, Damp)
  texture {
    pigment {
      granite scale 58
      color_map {
        [0.05 srgb Tint * 1.08 / 255] [0.5 - Damp srgb Tint * 0.84 / 255]
        [0.62 - Damp srgb <72, 98, 52> / 255] [0.9 srgb <42, 76, 42> / 255]
      }
    }
  }
#end

#declare Ashlar = array[4];
#declare Ashlar[0] = Mossy(<146, 140, 116>, 0.08)
#declare Ashlar[1] = Mossy(<132, 128, 108>, 0.12)
#declare Ashlar[2] = Mossy(<116, 116, 102>, 0.16)
#declare Ashlar[3] = Mossy(<140, 128, 102>, 0.1)
#declare Stair = Mossy(<156, 148, 122>, 0.02)
#declare Basalt = Mossy(<128, 130, 114>, 0.16)
#declare Cinnabar = Mossy(<132, 80, 58>, 0.08)
#declare Verdigris = Mossy(<68, 116, 104>, 0.06)
#declare OldGold = Mossy(<146, 116, 56>, -0.04)
#declare OldGold = texture { OldGold finish { specular 0.3 roughness 0.04 metallic } }

// A ring of loose stones round a solid core. Size is <half width, height, half length>.
#macro Course(Base, Size, Stream)
  Block(Base, Size - <2, 0.5, 2>, Ashlar[2])
  #for (Side, 0, 3)
    #local Half = (mod(Side, 2) ? Size.z : Size.x);
    #local Out = (mod(Side, 2) ? Size.x : Size.z);
    #local Count = max(1, floor(Half / 4.2));
    #for (Index, 0, Count - 1)
      #if (rand(Stream) > 0.05)
        box {
          <0.25 - Half / Count, 0, -3.4>, <Half / Count - 0.25, Size.y + rand(Stream) * 0.7, 3.4>
          rotate y * (rand(Stream) - 0.5) * 7
          translate <Half * ((2 * Index + 1) / Count - 1), 0, 3.4 - Out + rand(Stream) * 0.8>
          rotate y * 90 * Side translate Base
          texture { Ashlar[floor(rand(Stream) * 3.99)] }
        }
      #end
    #end
  #end
#end

#macro Ellipsoid(At, Size) sphere { 0, 1 scale Size translate At } #end

// A serpent's head, which ends a balustrade.
#declare Snout = union {
  superellipsoid { <0.5, 0.5> scale <4, 3.4, 6> translate y * 3 }
  Ellipsoid(<-2.6, 6, 1>, 1.5)
  Ellipsoid(<2.6, 6, 1>, 1.5)
  torus { 4.6, 1.4 rotate x * 60 translate <0, 3, 5> texture { Verdigris } }
  texture { Stair }
}

// Steps that climb from Foot units south of the origin to Head units south of it.
#macro Stairway(HalfWidth, Foot, Head, Rise)
  #local Steps = floor((Foot - Head) / 3);
  union {
    #for (Step, 1, Steps)
      box { <-HalfWidth, 0, (Foot - Head) * (Step - 1) / Steps - Foot>, <HalfWidth, Rise * Step / Steps, -Head> }
      box {
        <-HalfWidth, 0, 2.2>, <HalfWidth, Rise * Step / Steps + 0.05, 3>
        translate z * ((Foot - Head) * (Step - 1) / Steps - Foot) Plain(<76, 82, 64>)
      }
    #end
    #for (Side, -1, 1, 2)
      cylinder { <Side * HalfWidth, 1, -Foot>, <Side * HalfWidth, Rise + 1, -Head>, 2.8 texture { Cinnabar } }
      object { Snout translate <Side * HalfWidth, 0, -Foot - 3> }
    #end
    texture { Stair }
  }
#end

#macro Sanctum(Half, Stream)
  union {
    Block(0, <Half, 11, Half * 0.8>, Cinnabar)
    #for (Door, -1, 1) Block(x * Door * Half * 0.58, <Half * 0.15, 8, Half * 0.8 + 0.2>, Black) #end
    Course(y * 11, <Half + 1.5, 2.5, Half * 0.8 + 1.5>, Stream)
    Tapered(y * 13, <Half - 5, 2.5, Half * 0.8 - 5>, 1.5, Verdigris)
    Course(y * 15, <Half * 0.7, 3, Half * 0.4>, Stream)
    #for (Tooth, -2, 2) Block(<Tooth * Half * 0.26, 18, 0>, <Half * 0.1, 8 - abs(Tooth) * 2, 2>, Stair) #end
  }
#end

// With Crowned 0 the top is left bare, for something else to stand on.
#macro Pyramid(Half, Tiers, Crowned)
  #local Stream = seed(Half);
  #local Top = Half - (Tiers - 1) * 14;
  union {
    #for (Tier, 0, Tiers - 1)
      #local Reach = Half - Tier * 14;
      Course(y * Tier * 9, <Reach, 9, Reach>, Stream)
      #if (mod(Tier, 3) = 1) Block(y * Tier * 9, <Reach + 2, 3, Reach + 2>, Cinnabar) #end
    #end
    #local Flight = Stairway(5 + Half * 0.09, Half + 12, Top - 2, Tiers * 9 + 1)
    #for (Side, 0, 3) object { Flight rotate y * 90 * Side } #end
    #if (Crowned) object { Sanctum(Top - 9, Stream) translate y * Tiers * 9 } #end
  }
#end

// Its warm stone sets it off from the pavement. The local materials hide the usual ones from all that it calls.
#macro GoldenPyramid(Half, Tiers, Crowned)
  #local Ashlar = array[4];
  #local Ashlar[0] = Mossy(<172, 140, 92>, 0.02)
  #local Ashlar[1] = Mossy(<162, 128, 84>, 0.06)
  #local Ashlar[2] = Mossy(<146, 104, 70>, 0.07)
  #local Ashlar[3] = Mossy(<176, 148, 102>, 0.03)
  #local Cinnabar = Mossy(<146, 66, 46>, 0)
  Pyramid(Half, Tiers, Crowned)
#end

// One side of a ball court, which lies towards +x: a sloping bench, a wall and its stone ring.
#macro CourtSide(HalfLength)
  #local Stream = seed(HalfLength);
  union {
    #for (Tier, 0, 2) Course(<-Tier * 2, Tier * 5, 0>, <24 - Tier * 6, 5, HalfLength - Tier * 6>, Stream) #end
    #for (Panel, 10 - HalfLength, HalfLength - 10, 20)
      box {
        <0, -6, -9.7>, <24, 0, 9.7> rotate -z * 22 translate <13, 10, Panel>
        texture { #if (rand(Stream) < 0.4) Cinnabar #else Stair #end }
      }
    #end
    torus { 5.5, 2 rotate -x * 35 translate <18, 18, 0> texture { Verdigris } }
  }
#end

#macro Pillar(Height)
  union {
    Block(0, <6, 2, 6>, Ashlar[1])
    #for (Drum, 2, Height, 4) cone { y * Drum, 4.2, y * (Drum + 3.7), 3.9 texture { Stair } } #end
    #if (Height > 15) Tapered(y * (Height + 2), <5.4, 2.5, 5.4>, 1, Ashlar[0]) #end
  }
#end

#macro Colonnade(Count, Seed)
  #local Stream = seed(Seed);
  union {
    #for (Index, 0, Count - 1)
      #local Height = min(18, 4 + rand(Stream) * 26);
      object { Pillar(Height) translate z * (Index - (Count - 1) / 2) * 22 }
      #if (Height < 10)
        cylinder {
          <9, 3, 0>, <21, 3, 0>, 3.8 rotate y * rand(Stream) * 360
          translate z * (Index - (Count - 1) / 2) * 22 texture { Stair }
        }
      #end
    #end
  }
#end

// The roofless walls of a house.
#macro Ruin(HalfWidth, HalfLength)
  #local Stream = seed(HalfWidth * HalfLength);
  union {
    Course(0, <HalfWidth + 5, 3, HalfLength + 5>, Stream)
    #for (Side, -1, 1, 2)
      Course(<Side * (HalfWidth - 3), 3, 0>, <3.6, 7 + Side * 2, HalfLength>, Stream)
      Course(<Side * HalfWidth * 0.62, 3, 3 - HalfLength>, <HalfWidth * 0.36, 7, 3.6>, Stream)
    #end
    Course(<0, 3, HalfLength - 3>, <HalfWidth, 11, 3.6>, Stream)
  }
#end

// What a gargoyle sleeps on.
#macro Perch()
  #local Stream = seed(4);
  union {
    Course(-y * 6, <25, 6, 25>, Stream)
    Block(0, <20, 1, 20>, Cinnabar)
    Tapered(0, <18, 3, 18>, 1.5, Basalt)
    torus { 11, 1.4 translate y * 3 texture { Verdigris } }
    Column(0, 5, 4, Stair)
  }
#end

// A helmeted head that has sunk backwards, and so stares at the sky.
#macro ColossalHead(Seed)
  union {
    superellipsoid { <0.7, 0.7> scale <19, 14, 23> }
    superellipsoid { <0.6, 0.6> scale <21, 15.4, 10> translate z * 16 }
    superellipsoid { <0.3, 0.5> scale <21.6, 16.4, 2.6> translate z * 11 texture { Ashlar[3] } }
    #for (Boss, -2, 2) sphere { <Boss * 7, 15.4 - Boss * Boss * 0.7, 17>, 2.6 texture { Ashlar[0] } } #end
    cone { <0, 12.5, 7>, 2, <0, 14.5, -4>, 4.2 }
    Ellipsoid(<0, 14.5, -4>, <4.2, 4.2, 3>)
    Ellipsoid(<0, 13.4, -10.4>, <8.4, 3.4, 2.3>)
    Ellipsoid(<0, 12, -15>, <7.4, 3.6, 2.5>)
    object { Ellipsoid(<0, 13.4, -12.7>, <8.4, 2, 1>) texture { Black } }
    Mirrored(union {
      Ellipsoid(<4.4, 14, -4.6>, 2.7)
      Ellipsoid(<10.5, 9.6, -5>, <6.4, 4.6, 6>)
      object { Ellipsoid(<8.6, 12.8, 2.6>, <5.4, 1.6, 2.3>) Plain(<40, 46, 42>) }
      Ellipsoid(<8.6, 13.4, 3.6>, <5, 1.9, 2>)
      Ellipsoid(<8.6, 13, 6>, <6.6, 2.8, 1.7>)
      superellipsoid { <0.4, 0.4> scale <3, 8, 10> translate <20.5, 1, 1> }
      torus { 3.2, 1.7 translate <21, 8, -10> }
    })
    texture { Basalt normal { granite 0.45 scale 14 } translate x * Seed * 37 }
    rotate <mod(Seed, 3) * -5 - 14, 0, mod(Seed, 4) * 6 - 9> translate y * 3
  }
#end

// The hand of a buried machine, reaching out of the pit.
#declare BuriedHand = union {
  superellipsoid { <0.5, 0.5> scale <25, 8, 26> }
  torus { 12, 2.6 translate y * 8 }
  Column(0, 10, 9, Verdigris)
  #for (Ring, 0, 4)
    cylinder { -z * (25 + Ring * 11), -z * (34 + Ring * 11), 17 + Ring translate -y * (5 + Ring * 3.4) }
    cylinder { -z * (33 + Ring * 11), -z * (37 + Ring * 11), 15 + Ring translate -y * (5 + Ring * 3.4)
      texture { Verdigris } }
  #end
  #for (Finger, -2, 2)
    union {
      #for (Joint, 0, 2)
        sphere { <0, 3 + Joint * 3, 26 + Joint * 15>, 5.6 - Joint * 0.6 texture { Verdigris } }
        cone { <0, 4 + Joint * 3, 29 + Joint * 15>, 6.2 - Joint * 0.6, <0, 6 + Joint * 3, 39 + Joint * 16>,
               (Joint = 2 ? 0.5 : 5 - Joint * 0.5) }
      #end
      scale 1 - abs(Finger) * 0.07 rotate y * (Finger = -2 ? -78 : Finger * 23 - 8)
    }
  #end
  texture { OldGold }
  rotate -x * 5 translate -y * 2
}
