// What stands in the open sea: basalt, wind turbines, forts, and the submarines' pen.

// Paint that the salt has eaten into. It runs in streaks down walls.
#macro Salted(Tint, Decay)
  texture {
    pigment {
      wrinkles scale <9, 40, 13>
      color_map {
        [0.2 srgb Tint * 1.08 / 255] [0.66 - Decay * 0.3 srgb Tint * 0.88 / 255]
        [0.76 - Decay * 0.3 srgb <0.46, 0.28, 0.17>] [1 - Decay * 0.25 srgb <0.2, 0.14, 0.11>]
      }
    }
    finish { specular 0.12 roughness 0.04 }
  }
#end

#declare Yellow = Salted(<190, 150, 48>, 0.2)
#declare Chalk = Salted(<184, 186, 180>, 0.15)
#declare Oxide = Salted(<138, 66, 48>, 0.5)
#declare Grating = Salted(<88, 96, 98>, 0.3)
#declare Lifeboat = sphere { 0, 1 scale <3, 2.8, 8> Plain(<190, 96, 36>) }

// One column. Growth, from 0 to 1, is how much of its top the turf has taken.
#macro Basalt(Corners, Height, Tint, Turf, Growth)
  object {
    Extrude(Corners, -1, Height)
    #if (LIT)
      pigment {
        wrinkles scale <4, 14, 4>
        color_map {
          [Growth * 0.2 srgb Turf * 0.75 / 255] [Growth * 0.68 srgb Turf * 1.2 / 255]
          [Growth * 0.68 + 0.1 srgb Tint * 0.8 / 255] [Growth * 0.3 + 0.7 srgb Tint * 1.2 / 255]
        }
      }
      normal { bumps 0.35 + Growth * 0.4 scale 2 }
    #end
  }
#end

#macro Rail(From, To)
  cylinder { From + y * 2.6, To + y * 2.6, 0.38 texture { Yellow } }
  #local Posts = ceil(vlength(To - From) / 9);
  #for (Post, 0, Posts) Column(From + (To - From) * Post / Posts, 0.35, 2.6, Yellow) #end
#end

// A truss that carries a walkway and pipes along z, with its floor at y = 0.
#macro Catwalkway(HalfLength)
  union {
    Girder(<0, -2, -HalfLength>, <0, -2, HalfLength>, 5.5, floor(HalfLength / 5))
    Block(<-1.6, -2, 0>, <2.6, 0.4, HalfLength>, Grating)
    cylinder { <2.6, -1, -HalfLength>, <2.6, -1, HalfLength>, 1.3 texture { Metal } }
    texture { Yellow }
  }
#end

// The game adds the nacelle and its turning rotor, 15 units up the screen from the foot.
#declare TurbineTower = union {
  Column(-y, 8, 12, Yellow)
  Column(y * 11, 13, 1, Grating)
  torus { 12.7, 0.5 translate y * 14 texture { Yellow } }
  Block(<9, 12, -5>, <2.4, 3, 2.4>, Chalk)
  #for (Fender, -3, 3, 6) Column(<Fender, -1, -12>, 0.9, 13, Yellow) #end
  cone { y * 12, 5.4, y * 52, 3.4 texture { Chalk } }
}

#declare FallenTurbine = union {
  object { TurbineTower clipped_by { plane { y, 19 } } }
  Column(y * 12, 4.8, 6.5, Black)
  cone { <2, 17, 0>, 5, <52, -2, -20>, 3.4 }
  #for (Blade, -50, 70, 120)
    cone { 0, 3, <44, -1, 0>, 0.8 scale <1, 0.5, 1> rotate y * Blade translate <58, 1.4, -22> }
  #end
  texture { Chalk }
}

#macro Octagon(Radius, Bottom, Top)
  #local Corners = array[8];
  #for (Corner, 0, 7)
    #local Spoke = vrotate(x * Radius, y * (22.5 + Corner * 45));
    #local Corners[Corner] = <Spoke.x, Spoke.z>;
  #end
  Extrude(Corners, Bottom, Top)
#end

// A steel blockhouse on four splayed legs. The middle of its roof shows 11 units up the screen from its foot.
#declare SeaFort = union {
  #local Plates = Salted(<124, 126, 116>, 0.6)
  #for (Leg, 45, 315, 90) cone { <52, -2, 0>, 5.4, <20, 24, 0>, 3.8 rotate y * Leg texture { Concrete } } #end
  object { Octagon(35, 22, 38) texture { Plates } }
  object { Octagon(38, 29, 30) texture { Rust } }
  object { Octagon(32.5, 38, 38.3) Salted(<92, 94, 88>, 0.55) }
  Column(y * 38, 19, 2, Grating)
  #for (Face, 0, 315, 45)
    union {
      Block(<0, 38, 31.6>, <13.4, 2.6, 0.9>, Plates)
      Block(<13, 38, 25>, <0.4, 0.8, 6>, Rust)
      #for (Pane, -8, 8, 8) #for (Floor, 24, 33, 8.5) Block(<Pane, Floor, 32>, <2, 2.8, 0.6>, Black) #end #end
      #if (mod(Face, 135) = 0) Block(<0, 38, 25>, <5, 3.4, 2.6>, Olive) #end
      #if (mod(Face, 135) = 45) Fan(<3, 38, 25>, 2.2) #end
      rotate y * Face
    }
  #end
}

#declare FortBridge = union {
  Girder(<0, 29, 34>, <0, 29, 112>, 3.4, 10)
  Block(<0, 27, 73>, <2.6, 0.4, 39>, Timber)
  texture { Rust }
}

// Three bays under a bomb-proof roof, open towards -z.
#declare SubmarinePen = union {
  #local Poured = Salted(<134, 132, 122>, 0.18)
  #for (Pier, -87, 87, 58)
    Tapered(<Pier, -1, -8>, <8, 30, 72>, 1.5, Poured)
    Tapered(<Pier, -1, -88>, <6, 9, 14>, 1, Poured)
  #end
  Block(<0, -1, 0>, <90, 27, 54>, Black)
  Tapered(<0, 25, 0>, <97, 9, 64>, 3, Poured)
  #for (Beam, -44, 54, 9) Block(<0, 34, Beam>, <88, 2.6, 2.2>, Concrete) #end
  #for (Bay, -58, 58, 58)
    #for (Stripe, -4, 4)
      box {
        <-2.5, 25, -64.2>, <2.5, 34.2, -57> translate x * (Bay + Stripe * 5)
        #if (mod(Stripe, 2)) texture { Black } #else texture { Yellow } #end
      }
    #end
  #end
  #for (Mount, -58, 58, 116) Column(<Mount, 34, 4>, 24, 4, Poured) Column(<Mount, 34, 4>, 20, 4.2, DarkMetal) #end
  Tapered(<0, 34, 20>, <15, 9, 20>, 2, Poured) Fan(<-6, 43, 28>, 3.4) Fan(<6, 43, 28>, 3.4) Mast(<0, 43, 10>, 20)
}

#declare Lightship = union {
  Hull(<13, 6, 46>, 0.4, RedLead, Timber)
  Wheelhouse(<0, 6, -18>, <8.5, 8, 13>, Chalk)
  Funnel(<0, 12, -24>, <3, 7, 4>, Yellow)
  object { Girder(<0, 6, 8>, <0, 34, 8>, 3.6, 4) texture { RedLead } }
  Column(<0, 34, 8>, 7, 1, Chalk) Column(<0, 35, 8>, 4.2, 5, Glass)
  cone { <0, 40, 8>, 5, <0, 44, 8>, 0.4 texture { RedLead } }
  Fan(<0, 6, 28>, 2.6) Mirrored(Raft(<9, 8, 0>))
  rotate <-4, 0, 9>
}
