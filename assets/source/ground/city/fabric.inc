// What the city is made of. Each family of materials has six members, among which buildings.py chooses.

#macro Shining(Tint) texture { pigment { srgb Tint / 255 } finish { diffuse 0.05 emission LIT } } #end

// Small units of slightly different colours, such as tiles or sheets, of the given Size.
#macro Laid(Tint, Size)
  texture {
    pigment {
      average
      pigment_map {
        [1 cells scale Size color_map { [0 srgb Tint * 0.84 / 255] [1 srgb Tint * 1.14 / 255] }]
        [1 bozo scale 7 color_map { [0.2 srgb Tint * 1.12 / 255] [0.9 srgb Tint * 0.78 / 255] }]
      }
    }
    #if (Size.x < 3) normal { gradient x 0.07 triangle_wave scale Size.x } #end
  }
#end

#macro Family(Tints, Size)
  #local Members = array[6];
  #for (Index, 0, 5) #local Members[Index] = Laid(Tints[Index], Size) #end
  Members
#end

// Rooms a unit wide and high, of which the share Dark have no lamp on.
#macro Rooms(Tint, Dark)
  texture {
    pigment {
      cells
      color_map {
        [0 srgb <30, 42, 60> / 255] [Dark srgb <44, 62, 88> / 255] [Dark srgb Tint * <0.62, 0.56, 0.5> / 255]
        [1 srgb Tint / 255]
      }
    }
    finish { diffuse 0 emission LIT }
  }
#end

#declare Tiles = Family(array[6] {
  <134, 96, 74>, <120, 88, 70>, <140, 110, 82>, <110, 90, 76>, <128, 102, 84>, <118, 80, 62> }, <1.6, 50, 1.6>);
#declare Slates = Family(array[6] {
  <88, 98, 108>, <76, 86, 98>, <98, 104, 108>, <84, 100, 104>, <72, 78, 86>, <96, 96, 98> }, <1.6, 50, 1.6>);
#declare Sheeting = Family(array[6] {
  <108, 118, 122>, <122, 96, 76>, <84, 112, 112>, <126, 128, 124>, <86, 102, 124>, <104, 102, 96> }, <2.2, 50, 12>);
#declare Felt = Family(array[6] {
  <92, 96, 102>, <116, 116, 112>, <78, 84, 90>, <112, 102, 90>, <90, 108, 104>, <128, 130, 130> }, <9, 500, 14>);
#declare Stucco = Family(array[6] {
  <176, 168, 148>, <170, 146, 104>, <156, 158, 154>, <164, 128, 98>, <182, 178, 166>, <140, 150, 140> }, <9, 9, 9>);
#declare Brick = Family(array[6] {
  <132, 88, 68>, <118, 84, 68>, <142, 112, 84>, <106, 92, 84>, <136, 98, 72>, <112, 108, 106> }, <5, 2, 5>);
#declare Ashlar = Family(array[6] {
  <160, 152, 134>, <122, 122, 120>, <166, 152, 124>, <132, 132, 132>, <150, 138, 118>, <170, 166, 156> }, <5, 3, 5>);
#declare Curtain = Family(array[6] {
  <58, 104, 136>, <52, 116, 122>, <50, 66, 88>, <96, 124, 150>, <96, 82, 62>, <70, 96, 142> }, <5, 6, 5>);
#declare Spires = Family(array[6] {
  <78, 136, 122>, <70, 112, 146>, <150, 128, 76>, <78, 136, 122>, <110, 122, 134>, <62, 104, 128> }, <2.4, 50, 50>);

#declare HomeLights = Rooms(<255, 196, 104>, 0.3)
#declare LampTints = array[6] {
  <250, 200, 116>, <244, 214, 150>, <255, 184, 90>, <170, 216, 226>, <248, 204, 128>, <214, 224, 200>
}
#declare NeonTints = array[6] {
  <40, 190, 220>, <240, 160, 50>, <30, 146, 226>, <50, 200, 150>, <236, 112, 24>, <220, 200, 150>
}
#declare Neon = array[6];
#declare OfficeLights = array[6];
#for (Index, 0, 5)
  #declare Neon[Index] = Shining(NeonTints[Index])
  #declare OfficeLights[Index] = Rooms(LampTints[Index], 0.42 + 0.22 * mod(Index, 2))
#end

#declare LitGlass = Shining(<204, 152, 80>)
#declare PoolWater = Shining(<36, 128, 150>)
#declare Mortar = Plain(<122, 122, 120>)
#declare RoadPaint = Plain(<160, 160, 152>)
#declare Tarmac = Laid(<92, 94, 99>, <60, 500, 60>)
#declare Zinc = Laid(<108, 118, 128>, <2.4, 50, 50>)
#declare Copper = texture { Spires[0] }
#declare Limestone = texture { Ashlar[0] }
#declare Solar = Laid(<40, 62, 108>, <1.5, 50, 2>)
#declare Hedge = texture { pigment { srgb <50, 82, 48> / 255 } normal { bumps 1 scale 0.7 } }
