// Engineering: the dam's works, stored aircraft, derricks, the railway and the radio telescopes.

#declare IntakeTower = union {
  Column(0 * y, 11, 20, Concrete)
  #for (Rib, 0, 330, 30) box { <10, 0, -1>, <13, 22, 1> rotate y * Rib texture { Whitewash } } #end
  cone { y * 20, 9.5, y * 27, 2 Worn(<84, 130, 114>) }
  Block(<0, 8, -28>, <3, 1.6, 18>, Whitewash)
}

#declare Powerhouse = union {
  FlatRoofed(<42, 17, 11>, Whitewash)
  #for (Turbine, -32, 32, 16)
    Fan(<Turbine, 17, 0>, 4)
    cylinder { <Turbine, 10, 10>, <Turbine, 62, 40>, 3.2 texture { Navy } }
  #end
}

#declare Pylon = union {
  Girder(0 * y, y * 24, 3.4, 4)
  Girder(y * 24, y * 46, 1.8, 5)
  Girder(<-15, 38, 0>, <15, 38, 0>, 1.2, 8)
  texture { Metal }
}

// A swept-wing bomber, with one wing cut off and laid beside it if it is being Scrapped.
#macro Bomber(Tint, Scrapped)
  #local Wing = union {
    prism { 5, 6.2, 6, <2, 17>, <46, -12>, <46, -17>, <16, -3>, <2, 0>, <2, 17> }
    #for (Pod, 16, 30, 14)
      cylinder { <Pod, 4, 19 - Pod * 0.66>, <Pod, 4, 26 - Pod * 0.66>, 2.2 texture { DarkMetal } }
    #end
    cylinder { <5, 6.1, 4>, <44, 6.1, -14.6>, 0.25 texture { DarkMetal } }
    Column(<37, 6, -9.6>, 1.7, 0.3, Rust)
  }
  union {
    sphere { 0, 1 scale <4.6, 4.4, 44> translate <0, 5, -2> }
    cylinder { <0, 5, -8>, <0, 5, 27>, 4.3 }
    sphere { 0, 4.3 scale <1, 1, 2.4> translate <0, 5, 27> }
    sphere { 0, 1 scale <3, 2, 3.4> translate <0, 7.6, 30> texture { Glass } }
    object { Wing }
    object { Wing scale <-1, 1, 1> #if (Scrapped) rotate -y * 24 translate <-8, -4.4, -5> #end }
    Mirrored(prism { 6, 6.8, 5, <0, -30>, <16, -42>, <16, -45>, <0, -41>, <0, -30> })
    prism { -0.5, 0.5, 5, <7, -27>, <23, -42>, <23, -46>, <7, -42>, <7, -27> rotate z * 90 }
    Worn(Tint)
  }
#end

#macro Fighters(Count, Tint)
  #local Skin = Worn(Tint)
  #local Fighter = Jet(Skin)
  union {
    #for (Bay, 1, Count) object { Fighter rotate y * (60 + mod(Bay * 7, 9)) translate z * 29 * (Bay - Count / 2) } #end
  }
#end

#declare Derrick = union {
  Block(0 * y, <13, 4, 13>, DarkMetal)
  #for (Tier, 0, 4) Girder(y * (4 + Tier * 12), y * (16 + Tier * 12), 7.5 - Tier * 1.35, 2) #end
  Block(y * 64, <3, 3, 3>, RedLead)
  Tapered(<19, 0, -3>, <6, 7, 9>, 0.6, Whitewash)
  texture { Rust }
}

#macro Wagons(Count)
  union {
    #for (Wagon, 1, Count)
      union {
        Block(y, <10, 3, 23>, DarkMetal)
        #if (mod(Wagon + Count, 3))
          cylinder { <0, 10, -17>, <0, 10, 17>, 8.4 }
          #for (End, -17, 17, 34) sphere { 0, 8.4 scale <1, 1, 0.5> translate <0, 10, End> } #end
          Column(y * 17, 3, 2.6, Rust)
          Worn(<84, 80, 78>)
        #else
          Gabled(<9, 13, 21>, 0.15, Rust, <128, 76, 54>)
        #end
        translate z * 49 * (Wagon - (Count + 1) / 2)
      }
    #end
  }
#end

// The tracks match those that railway.svg paints. Each tower's legs reach down to whatever lies under them.
#macro RailBridge(Middle, HalfLength)
  union {
    Mirrored(union {
      #for (Sleeper, -HalfLength, HalfLength, 8) Block(<36, -1, Sleeper>, <21, 1.2, 1.8>, Timber) #end
      #for (Rail, 23, 49, 26)
        Block(x * Rail, <1, 1.2, HalfLength>, Metal)
        Block(<Rail, -5, 0>, <2.4, 4, HalfLength>, DarkMetal)
      #end
      Block(<62, -1, 0>, <4, 1, HalfLength>, Rust)
      Girder(<70, 2, -HalfLength>, <70, 2, HalfLength>, 4.4, HalfLength / 5)
      #for (End, -1, 1, 2) Tapered(<70, -6, End * HalfLength>, <10, 20, 12>, 2, Concrete) #end
    })
    #for (Bent, 32 - HalfLength, HalfLength - 32, 48)
      Girder(<-76, -5, Bent>, <76, -5, Bent>, 2.6, 20)
      #for (Side, -1, 1, 2)
        #local Foot = trace(Land, <Middle.x + Side * 104, 200, Bent - Middle.y>, -y) - <Middle.x, 0, -Middle.y>;
        #if (Foot.y < -10 & Foot.y > -120 & abs(Foot.x) < 110)
          Girder(<Side * 72, -4, Bent>, Foot, 3, 9)
          cylinder { <-Side * 60, -6, Bent>, Foot, 1.1 }
          Block(Foot, <7, 4, 7>, Concrete)
        #end
      #end
    #end
    Worn(<74, 70, 68>)
  }
#end

#declare Telescope = union {
  Column(0 * y, 15, 1.5, Concrete)
  cone { 0, 8, y * 20, 4 }
  union {
    sphere { y * 40, 40 clipped_by { plane { y, 10 } } }
    torus { 26.4, 0.7 translate y * 10 }
    torus { 15, 0.25 translate y * 3.1 texture { Metal } }
    #for (Panel, 0, 330, 30) cylinder { <6, 0.7, 0>, <26, 10, 0>, 0.2 rotate y * Panel texture { Metal } } #end
    #for (Strut, 0, 240, 120) cylinder { <22, 7, 0>, y * 26, 0.6 rotate y * Strut texture { DarkMetal } } #end
    Column(y * 24, 2.4, 4, Metal)
    rotate x * 24 translate y * 22
  }
  Worn(<164, 162, 152>)
}
