// The small things on roofs, in gardens and along streets.

// Roof fittings face -z.
#declare Dormer = union {
  box { <-1.4, -1, -1.2>, <1.4, 2, 2.4> texture { Mortar } }
  box { <-0.9, 0, -1.3>, <0.9, 1.7, 0> texture { LitGlass } }
  Tapered(<0, 2, 0.7>, <1.7, 0.9, 1.9>, 1.4, Zinc)
}
#declare RoofLight = box { <-1.1, 0, -1.4>, <1.1, 0.5, 1.4> rotate -x * 35 texture { Glass } }
#declare ChimneyStack = union {
  Block(-2 * y, <0.9, 6.4, 2.2>, Brick[0])
  #for (Pot, -1, 1) Column(<0, 4, Pot * 1.3>, 0.45, 1.3, DarkMetal) #end
}
#declare Cowl = union { Column(0 * y, 1, 3, DarkMetal) cone { y * 3, 1.7, y * 4, 0.2 texture { Metal } } }
#declare Aerial = union {
  cone { 0, 0.8, y * 17, 0.25 texture { Metal } }
  #for (Tier, 5, 11, 3) Column(y * Tier, 1.3, 0.5, Metal) #end
}

// Each fits a square ten units wide.
#declare RoofKit = array[12];
#declare RoofKit[0] = union { Fan(<-2.4, 0, -2>, 1.6) Fan(<2.4, 0, -2>, 1.6) Block(z * 2.6, <4, 1.4, 0.9>, Metal) }
#declare RoofKit[1] = union { Fan(0 * y, 3.2) }
#declare RoofKit[2] = union {  // water tank
  Block(0 * y, <2.6, 3, 2.6>, DarkMetal) Column(y * 3, 3.3, 5, Timber)
  cone { y * 8, 3.7, y * 10.2, 0 texture { Rust } }
}
#declare RoofKit[3] = union { Block(0 * y, <3, 5, 4.4>, Brick[2]) Block(y * 5, <3.4, 0.5, 4.8>, Zinc) }
#declare RoofKit[4] = union {
  #for (Row, -1, 1) box { <-4.6, 0, -1.2>, <4.6, 0.3, 1.2> rotate -x * 20 translate <0, 1, Row * 3.2> } #end
  texture { Solar }
}
#declare RoofKit[5] = union {  // lantern light
  Block(0 * y, <2.9, 0.8, 4.4>, Mortar) Tapered(y * 0.8, <2.3, 1.4, 3.8>, 1.6, LitGlass)
  #for (Bar, -2, 2, 2) Block(z * Bar, <2.4, 2.3, 0.25>, DarkMetal) #end
}
#declare RoofKit[6] = union {
  Block(x * 3, <1, 1.8, 5>, Metal) Block(<-1, 0, 3>, <4, 1.7, 1>, Metal) Fan(<-2.5, 0, -2>, 1.5)
}
#declare RoofKit[7] = union {  // garden
  Block(0 * y, <4.8, 0.6, 4.8>, Timber) Block(x * 2, <2.4, 1, 4.4>, Hedge)
  object { Broadleaf[1] scale 0.45 translate <-2, 0, 1> texture { Hedge } }
}
#declare RoofKit[8] = union { object { Cowl translate <-2, 0, 2> } object { Cowl translate <2, 0, -1> } }
#declare RoofKit[9] = union {  // dish
  Block(0 * y, <1.2, 2.5, 1.2>, DarkMetal)
  cone { 0, 0.4, y * 1.2, 3.2 open rotate x * 35 translate y * 2.6 texture { Whitewash } }
}
#declare RoofKit[10] = union {
  #for (Pipe, -1, 1) cylinder { <Pipe * 1.5, 1, -5>, <Pipe * 1.5, 1, 5>, 0.5 texture { Metal } } #end
  Block(0 * y, <3.2, 2.6, 1.8>, Navy)
}
#declare RoofKit[11] = union { Block(0 * y, <4.4, 3.4, 3.4>, Concrete) Fan(<-1.8, 2, 0>, 1.3) Fan(<2, 2, 0>, 1.3) }

#declare GardenKit = array[6];
#declare GardenKit[0] = union { Block(0 * y, <6, 0.3, 4.2>, Whitewash) Block(0 * y, <4.8, 0.4, 3>, PoolWater) }
#declare GardenKit[1] = union {
  Block(0 * y, <5, 0.4, 4>, Timber) cone { y * 3.5, 2.8, y * 4.6, 0 texture { Whitewash } }
}
#declare GardenKit[2] = union {
  Tapered(0 * y, <3, 4.4, 3.6>, 0.5, Timber) Tapered(y * 4.4, <3.2, 1.6, 3.8>, 2.8, Zinc)
}
#declare GardenKit[3] = union { #for (Bed, -1, 1) Block(x * Bed * 3, <0.9, 1, 3.6>, Hedge) #end }
#declare GardenKit[4] = union { Column(0 * y, 3.8, 0.8, Whitewash) Column(0 * y, 3.1, 0.9, PoolWater) }
#declare GardenKit[5] = object { Broadleaf[2] scale 0.7 Plain(<126, 104, 50>) }

#declare Billboards = array[6];
#declare Lettering = seed(5);
#for (Index, 0, 5)
  #declare Billboards[Index] = union {
    box { <-11, 2, 0>, <11, 11, 0.6> Shining(NeonTints[Index] * 0.42) }
    box { <-9.6, 3.6, -0.2>, <-5.6, 9.4, 0> texture { Neon[5] } }
    #for (Letter, -4, 8, 2.4)
      box { <Letter, 6, -0.2>, <Letter + 1.6, 8 + 1.8 * rand(Lettering), 0> texture { Neon[Index] } }
    #end
    box { <-4, 3.6, -0.2>, <9.6, 4.8, 0> texture { Neon[Index] } }
    rotate x * 18
  }
#end

#declare Helipad = union {
  Column(0 * y, 12.5, 2.5, DarkMetal)
  torus { 10, 0.45 translate y * 2.4 texture { Neon[3] } }
  Mirrored(Block(x * 3, <0.7, 2.6, 4.6>, Whitewash))
  Block(0 * y, <3, 2.6, 0.7>, Whitewash)
}

// Lamps are hooded: a bare bulb would pass for a bullet.
#declare StreetLamp = union {
  cylinder { 0, y * 12, 0.35 } cylinder { y * 12, <0, 13, 5>, 0.3 } box { <-0.7, 12.6, 4>, <0.7, 13.3, 7> }
  texture { Metal }
}
#declare Lantern = union { cylinder { 0, y * 7, 0.4 } cone { y * 7, 1.3, y * 8.4, 0.2 } texture { DarkMetal } }

#declare CarTints = array[10] {
  <170, 172, 172>, <130, 44, 36>, <48, 76, 128>, <44, 46, 52>, <126, 132, 138>, <176, 174, 164>, <50, 96, 84>,
  <164, 120, 56>, <84, 112, 140>, <92, 94, 100>
}
#declare Cars = array[10];
#for (Index, 0, 9) #declare Cars[Index] = Car(CarTints[Index]) #end

#macro Coach(HalfWidth, HalfLength, Tint)
  #local Body = Plain(Tint)
  union {
    Tapered(y * 0.6, <HalfWidth, 6.4, HalfLength>, 0.5, Body)
    box { <-HalfWidth, 3.4, 1 - HalfLength>, <HalfWidth, 5.4, HalfLength - 1> texture { HomeLights scale 2.5 } }
    Block(y * 7, <HalfWidth - 1.6, 0.3, HalfLength - 1.6>, Metal)
    #for (Vent, -1, 1) Block(<0, 7, Vent * HalfLength * 0.55>, <1.4, 1, 2>, Navy) #end
  }
#end
#declare Buses = array[3];
#declare Buses[0] = Coach(3.6, 12, <150, 50, 38>)
#declare Buses[1] = Coach(3.6, 12, <52, 110, 130>)
#declare Buses[2] = Coach(3.6, 12, <168, 166, 156>)
#declare Carriages = array[3];
#declare Carriages[0] = Coach(5, 21.2, <146, 56, 42>)
#declare Carriages[1] = Coach(5, 21.2, <50, 88, 140>)
#declare Carriages[2] = Coach(5, 21.2, <60, 116, 96>)

#macro Pier(HalfWidth, Height)
  union { Block(-LEVEL * y, <HalfWidth / 2, Height + LEVEL - 2, 2>, Concrete)
          Block(y * (Height - 3), <HalfWidth + 4.5, 2, 2.2>, Concrete) }
#end

#macro Market(Files, Rows)
  union {
    #for (File, 1, Files) #for (Row, 1, Rows)
      #local Awning = Laid(CarTints[mod(File * 3 + Row * 5, 3) + 5] * 1.05, <1.5, 50, 50>)
      Tapered(<(File - (Files + 1) / 2) * 12, 4, (Row - (Rows + 1) / 2) * 15>, <4.8, 2.4, 4.2>, 3.6, Awning)
    #end #end
  }
#end

#macro Fountain(Radius)
  union {
    torus { Radius, 1.4 translate y texture { Limestone } }
    Column(0 * y, Radius, 1, PoolWater)
    Column(0 * y, Radius * 0.42, 3, Limestone)
    cylinder { 0, y * 3.1, Radius * 0.34 Shining(<76, 156, 172>) }
    cone { 0, Radius * 0.14, y * 9, 0.5 texture { Limestone } }
  }
#end
