// The city's works of iron and concrete. Each is a macro, so that only the chunks which show it pay to build it.

#macro WaterTower()
  union {
    #for (Leg, 0, 300, 60) cylinder { x * 11, <8, 34, 0>, 0.9 rotate y * Leg texture { Metal } } #end
    Column(0 * y, 2.4, 34, Metal)
    sphere { 0, 15 scale <1, 0.62, 1> translate y * 40 Worn(<120, 150, 156>) }
    torus { 15.4, 0.7 translate y * 40 texture { RedLead } }
    Column(y * 48, 2.4, 2.4, DarkMetal)
  }
#end

#macro CoolingTower()
  union {
    lathe {
      quadratic_spline 6, <44, -20>, <38, 3>, <30, 24>, <25, 46>, <24, 58>, <26, 72>
      pigment {
        bozo scale <2.5, 60, 2.5> color_map { [0.2 srgb <150, 146, 138> / 255] [0.9 srgb <118, 114, 108> / 255] }
      }
    }
    torus { 26, 1 translate y * 72 texture { Mortar } }
    Column(0 * y, 24, 40, Black)
    Column(0 * y, 41, 1, DarkMetal)
  }
#end

#macro Smokestack()
  union {
    #for (Band, 0, 7)
      cone {
        y * Band * 11, 6.4 - Band * 0.3, y * (Band + 1) * 11, 6.1 - Band * 0.3
        #if (Band < 4) texture { Brick[0] } #elseif (mod(Band, 2)) texture { RedLead } #else texture { Whitewash } #end
      }
    #end
    Column(y * 88, 3, 0.1, Black)
  }
#end

#macro PressureSphere()
  union {
    sphere { y * 15, 13 texture { Whitewash } }
    torus { 13.4, 0.6 translate y * 15 texture { RedLead } }
    #for (Leg, 0, 300, 60) Column(vrotate(x * 13, y * Leg), 0.8, 15, DarkMetal) #end
    Column(y * 27, 2.6, 1.6, RedLead)
  }
#end

#macro PipeRack(HalfLength)
  union {
    #for (Pipe, -1, 1) cylinder { <Pipe * 2.6, 4, -HalfLength>, <Pipe * 2.6, 4, HalfLength>, 1 texture { Metal } } #end
    #for (Along, -HalfLength, HalfLength, 14) Block(z * Along, <4.6, 3.4, 0.6>, Rust) #end
  }
#end

// The height of the suspension bridge's cable, Along from the middle of its span.
#declare CableHeight = function(Along) {
  select(abs(Along) - 125, 20 + 72 * pow(Along / 125, 2), 6 + 86 * pow((290 - abs(Along)) / 165, 1.5))
}

// The pylons and cables only: the deck is a flyover. No beam crosses above it, since traffic is drawn over the ground.
#macro SuspensionBridge()
  #local Paint = Worn(<176, 78, 48>)
  Mirrored(union {
    #for (End, -1, 1, 2)
      sphere { 0, 1 scale <13, 9, 19> translate <36, -LEVEL, End * 125> texture { Concrete } }
      Tapered(<36, -4, End * 125>, <6, 98, 7.5>, 2.4, Paint)
      #for (Collar, 26, 92, 22) Block(<36, Collar, End * 125>, <6.4 - Collar / 44, 2.4, 7.9 - Collar / 44>, Paint) #end
      box { <35, 16, End * 125 - 7.2>, <37, 90, End * 125> texture { LitGlass } }
      Tapered(<36, 0, End * 290>, <6, 10, 12>, 2, Concrete)
    #end
    #for (Along, -290, 285, 5)
      #local Here = <36, CableHeight(Along), Along>;
      cylinder { Here, <36, CableHeight(Along + 5), Along + 5>, 1.35 texture { Paint } }
      cylinder { Here + y * 1.3, <36, CableHeight(Along + 5) + 1.3, Along + 5>, 0.45 texture { Neon[1] } }
      #if (mod(Along, 10) = 0 & abs(Along) < 240)
        cylinder { Here, <34, 12, Along>, 0.32 texture { Mortar } }
        box { <28, 9, Along - 0.6>, <36, 12, Along + 0.6> texture { Paint } }
      #end
    #end
    box { <34.5, 8, -230>, <36.5, 12.4, 230> texture { Paint } }
  })
#end

#macro FerrisWheel()
  union {
    union {
      #for (Side, -3, 3, 6)
        torus { 54, 0.8 rotate x * 90 translate z * Side texture { Neon[0] } }
        torus { 38, 0.5 rotate x * 90 translate z * Side texture { Neon[2] } }
      #end
      #for (Spoke, 0, 340, 20)
        cylinder { 0, y * 54, 0.45 rotate z * Spoke texture { Whitewash } }
        box { <-2.6, -2.6, -4>, <2.6, 2, 4> translate vrotate(y * 58, z * Spoke) texture { Whitewash } }
        box { <-2, -2, -4.1>, <2, 1, 0> translate vrotate(y * 58, z * Spoke) texture { LitGlass } }
      #end
      cylinder { -z * 8, z * 8, 3.4 texture { Metal } }
      rotate x * 6 translate y * 64
    }
    Mirrored(union {
      #for (Side, -1, 1, 2) cylinder { <22, 0, Side * 18>, <0, 64, Side * 7>, 1.5 texture { Whitewash } } #end
    })
  }
#end

#macro Barge(Seed)
  union {
    Hull(<13, 4, 50>, 0.16, DarkMetal, Rust)
    object { Containers(2, 3, Seed) translate <0, 3, 4> }
    Wheelhouse(<0, 4, -38>, <8, 6, 5>, Whitewash)
  }
#end

#macro Launch()
  union { Hull(<5, 3, 14>, 0.45, Whitewash, Timber) Wheelhouse(<0, 3, -2>, <3, 3, 4.6>, Whitewash) }
#end

// A vault of iron and glass along z, lit from within.
#macro TrainShed(Radius, HalfLength)
  union {
    cylinder {
      -z * HalfLength, z * HalfLength, Radius
      pigment {
        cells scale <3.4, 90, 5>
        color_map { [0 srgb <62, 84, 100> / 255] [0.3 srgb <118, 102, 72> / 255] [1 srgb <160, 122, 68> / 255] }
      }
      finish { diffuse 0.3 emission 0.62 * LIT specular 0.3 roughness 0.05 }
    }
    #for (Rib, -HalfLength, HalfLength, 15) torus { Radius, 1.1 rotate x * 90 translate z * Rib } #end
    #for (Purlin, -75, 75, 15)
      cylinder { <0, Radius, -HalfLength>, <0, Radius, HalfLength>, 0.4 rotate z * Purlin }
    #end
    box { <-4, Radius - 2, -HalfLength>, <4, Radius + 2.6, HalfLength> texture { Zinc } }
    Mirrored(box { <Radius - 5, -14, -HalfLength>, <Radius + 1, Radius * 0.48, HalfLength> texture { Zinc } })
    texture { Slates[1] }
    scale <1, 0.72, 1> translate y * 9
  }
#end

#macro Platform(HalfLength)
  union {
    Block(0 * y, <4.6, 2, HalfLength>, Concrete)
    Tapered(<0, 8, -HalfLength * 0.3>, <4, 1.4, HalfLength * 0.7>, 3, Zinc)
  }
#end

// Raked seats round a pitch, under a ring of sails. The floor of the bowl is painted on the ground.
#macro Stadium()
  #local Bays = 48;
  #local Rim = function(Turn, Half) { Half * select(Turn, -1, 1) * pow(abs(Turn), 0.7) }
  #macro Round(Bay, Out, Height)
    <Rim(cos(Bay * 2 * pi / Bays), 132 + Out), Height, Rim(sin(Bay * 2 * pi / Bays), 100 + Out)>
  #end
  #macro Panel(From, To, Inner, Low, Outer, High)
    triangle { Round(From, Inner, Low), Round(To, Inner, Low), Round(To, Outer, High) }
    triangle { Round(From, Inner, Low), Round(To, Outer, High), Round(From, Outer, High) }
  #end
  #local Seats = array[3] { <52, 92, 146>, <42, 72, 118>, <150, 154, 156> }
  union {
    #for (Bay, 0, Bays - 1)
      mesh { Panel(Bay, Bay + 1, 0, 0, 56, 27) texture { Concrete } }
      #for (Tier, 0, 11)
        #if (Tier != 5)
          mesh {
            Panel(Bay + 0.07, Bay + 0.93, 2 + Tier * 4, 2.6 + Tier * 1.93, 5 + Tier * 4, 3 + Tier * 1.93)
            Plain(Seats[(mod(Bay + div(Tier, 3), 8) = 0 ? 2 : Tier > 5)])
          }
        #end
      #end
      mesh { Panel(Bay + 0.04, Bay + 0.96, -1, 0, 1, 3) texture { Neon[mod(Bay, 3)] } }
      mesh { Panel(Bay, Bay + 1, 72, 0, 72, 32) texture { Ashlar[3] } }
      mesh { Panel(Bay + 0.2, Bay + 0.8, 72.5, 3, 72.5, 24) texture { LitGlass } }
      mesh {
        #local Peak = Round(Bay + 0.5, 70, 40);
        #local Hem = array[4];
        #for (Side, 0, 1)
          #local Hem[Side * 3] = Round(Bay + Side, 75, 32);
          #local Hem[Side + 1] = Round(Bay + Side, 44, 37);
        #end
        #for (Edge, 0, 3) triangle { Hem[Edge], Hem[mod(Edge + 1, 4)], Peak } #end
        Plain(<138, 144, 150>)
      }
      cylinder { Hem[1], Round(Bay, 82, 40), 0.6 texture { DarkMetal } }
      cylinder { Hem[1], Hem[2], 0.9 Shining(<190, 210, 220>) }
    #end
  }
#end
