// A supertanker broken on a reef. Each half has its torn end at z = 0.

#declare TankerDeck = Salted(<128, 62, 46>, 0.5)
#declare TankerSides = Salted(<44, 48, 54>, 0.45)

#declare TankerHull = union { Hull(<47, 17, 230>, 0.17, TankerSides, TankerDeck) }

// The deck over the oil, between two stations.
#macro CargoDeck(Aft, Fore)
  #local Middle = (Aft + Fore) / 2;
  #local Half = (Fore - Aft) / 2;
  object { Pipes(Half) scale <1.7, 1.3, 1> translate <0, 17, Middle> }
  Block(<11, 21, Middle>, <2, 0.5, Half>, Grating)
  #for (Frame, Aft, Fore, 12) Block(<0, 17, Frame>, <43, 0.6, 0.5>, TankerDeck) #end
  Mirrored(union {
    #for (Tank, Aft + 10, Fore - 10, 36)
      Column(<28, 17, Tank>, 4.6, 2.4, Oxide) Column(<28, 17, Tank>, 3, 2.8, DarkMetal)
      cylinder { <4, 19, Tank + 9>, <37, 19, Tank + 9>, 0.9 texture { Metal } }
      Block(<37, 17, Tank + 9>, <1.6, 3.6, 1.6>, Yellow)
    #end
    Block(<19, 17, Middle>, <0.7, 0.7, Half>, Yellow)
    Rail(<45, 17, Aft>, <45, 17, Fore>)
  })
#end

#declare Foredeck = union {
  CargoDeck(12, 160)
  #for (Manifold, 44, 62, 6) cylinder { <-42, 22, Manifold>, <42, 22, Manifold>, 1.6 texture { Metal } } #end
  Mirrored(Vessel(<13, 17, 190>, 3.4, 3, Olive))
  object { JibCrane scale 0.8 rotate y * 130 translate <-20, 17, 78> }
  Mast(<0, 17, 208>, 20)
}

#declare Afterdeck = union {
  CargoDeck(-144, -12)
  Mirrored(union { Vessel(<22, 17, -216>, 3, 3, Olive) object { Lifeboat translate <37, 25, -182> } })
  union {
    FlatRoofed(<31, 20, 18>, Chalk)
    Wheelhouse(<0, 20, 7>, <24, 7, 9>, Chalk)
    Block(<0, 20, 9>, <48, 1.6, 4>, Chalk)
    Mast(<0, 27, 6>, 14) Fan(<-18, 20, -10>, 3) Fan(<18, 20, -10>, 3)
    Tapered(-z * 30, <17, 11, 12>, 1, Chalk)
    Funnel(<0, 11, -30>, <8, 19, 9>, Salted(<48, 84, 116>, 0.2))
    translate <0, 17, -166>
  }
}

// Side is 1 for the bow and -1 for the stern. Frames and buckled plates stick out of the break.
#macro TankerHalf(Side, Pitch, Roll, Sunk)
  #local Tear = seed(3 + Side);
  union {
    object { TankerHull clipped_by { plane { -z * Side, -8 } } }
    object { #if (Side > 0) Foredeck #else Afterdeck #end }
    Block(<0, -4, Side * 12>, <44, 19, 6>, Black)
    #for (Strake, -42, 42, 7)
      box {
        <-3.6, -0.5, 0>, <3.6, 0, -Side * (3 + rand(Tear) * 17)> rotate Jitter(Tear) * <24, 9, 14>
        translate <Strake, 17, Side * 9> texture { TankerDeck }
      }
      cylinder { <Strake + 3, 9, Side * 9>, <Strake + 3, 8, -Side * 9> + Jitter(Tear) * 6, 0.8 texture { Rust } }
    #end
    rotate <Pitch, 0, Roll> translate -y * Sunk
  }
#end

// Cargo that has gone overboard, strewn within Spread of the middle.
#macro Flotsam(Count, Spread, Seed)
  #local Toss = seed(Seed);
  union {
    #for (Index, 1, Count)
      object {
        Container[mod(Index + Seed, 6)] scale 1.3 rotate Jitter(Toss) * <14, 0, 20> rotate y * rand(Toss) * 180
        translate Jitter(Toss) * <Spread, 0.8, Spread> - y * 4
      }
    #end
  }
#end
